// The task that turnproof gives a program.
const { readFileSync } = require("node:fs");
const { isDeepStrictEqual } = require("node:util");

const { instructions, prompts, tools, results } = JSON.parse(readFileSync(process.env.TASK_FILE, "utf8"));

function runTool(name, input) {
  const place = results.findIndex((result) => result.name === name && isDeepStrictEqual(result.arguments, input));
  return place < 0 ? `The task has no call of ${name} with these arguments.` : results.splice(place, 1)[0].output;
}

// Prints each answer, or else the error alone: Node would print a whole line of a bundle with it.
async function converse(ask) {
  try {
    for (const prompt of prompts) console.log(await ask(prompt));
  } catch (error) {
    console.error(`${error.constructor.name}: ${error.message}`);
    process.exit(1);
  }
}

module.exports = {
  instructions: instructions ?? undefined,
  tools,
  runTool,
  converse,
  model: process.env.MODEL,
  protocol: process.env.PROTOCOL,
  streams: process.env.MODE === "stream",
  chains: process.env.HISTORY === "chained",
};
