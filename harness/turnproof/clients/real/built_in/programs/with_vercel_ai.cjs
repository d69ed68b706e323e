// A tool loop of Vercel's AI SDK.
const { generateText, jsonSchema, streamText } = require("ai");
const { createAnthropic } = require("@ai-sdk/anthropic");
const { openai } = require("@ai-sdk/openai");
const { instructions, tools, runTool, converse, model, protocol, streams } = require("./task.cjs");

const anthropic = createAnthropic({ baseURL: process.env.BASE_URL });
const provider = { responses: openai.responses, chat: openai.chat, messages: anthropic }[protocol];
const history = [];

function toolOf({ name, description, parameters }) {
  return [name, { description, inputSchema: jsonSchema(parameters), execute: (input) => runTool(name, input) }];
}

const settings = {
  model: provider(model),
  instructions,
  tools: Object.fromEntries(tools.map(toolOf)),
  stopWhen: () => false, // it stops by itself once the model calls nothing
};

converse(async (prompt) => {
  history.push({ role: "user", content: prompt });
  const result = await (streams ? streamText : generateText)({ ...settings, messages: history, onError() {} });
  for await (const part of streams ? result.fullStream : []) {
    if (part.type === "error") throw part.error; // a stream reports its errors, and throws none
  }
  history.push(...(await result.responseMessages));
  return result.text;
});
