// The task that turnproof gives a program.
const { readFileSync } = require("node:fs");
const { isDeepStrictEqual } = require("node:util");

const { instructions, history, prompts, tools, results } = JSON.parse(readFileSync(process.env.TASK_FILE, "utf8"));

function resultOf(name, input) {
  const place = results.findIndex((result) => result.name === name && isDeepStrictEqual(result.arguments, input));
  return place < 0 ? { output: `The task has no call of ${name} with these arguments.` } : results.splice(place, 1)[0];
}

// Prints each answer, or else the error alone: Node would print a whole line of a bundle with it.
async function converse(ask) {
  try {
    if (history.at(-1)?.role === "tool") console.log(await ask(null)); // the model goes on from these results
    for (const prompt of prompts) console.log(await ask(prompt));
  } catch (error) {
    console.error(`${error.constructor.name}: ${error.message}`);
    process.exit(1);
  }
}

module.exports = {
  instructions: instructions ?? undefined,
  tools,
  givenHistory: history, // as Chat Completions has it
  resultOf,
  runTool: (name, input) => resultOf(name, input).output, // a plain loop tells of a failure in words, and leaves images out
  converse,
  model: process.env.MODEL,
  protocol: process.env.PROTOCOL,
  streams: process.env.MODE === "stream",
  chains: process.env.HISTORY === "chained",
};
