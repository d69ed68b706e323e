// A tool loop of Vercel's AI SDK.
const { generateText, jsonSchema, streamText } = require("ai");
const { createAnthropic } = require("@ai-sdk/anthropic");
const { openai } = require("@ai-sdk/openai");
const { instructions, tools, givenHistory, resultOf, converse, model, protocol, streams } = require("./task.cjs");

const anthropic = createAnthropic({ baseURL: process.env.BASE_URL });
const provider = { responses: openai.responses, chat: openai.chat, messages: anthropic }[protocol];
const history = givenHistory.map(messageOf);

function messageOf({ role, content, tool_calls: calls = [], tool_call_id: toolCallId }) {
  if (role === "tool") {
    const call = givenHistory.flatMap((message) => message.tool_calls ?? []).find(({ id }) => id === toolCallId);
    const output = { type: "text", value: content };
    return { role, content: [{ type: "tool-result", toolCallId, toolName: call.function.name, output }] };
  }
  const parts = content ? [{ type: "text", text: content }] : [];
  for (const { id, function: call } of calls) {
    parts.push({ type: "tool-call", toolCallId: id, toolName: call.name, input: JSON.parse(call.arguments) });
  }
  return { role, content: parts };
}

function toModelOutput({ output: { output, image } }) {
  if (!image) return { type: "text", value: output };
  const file = { type: "file", mediaType: "image/png", data: { type: "data", data: image.split(",")[1] } };
  return { type: "content", value: [{ type: "text", text: output }, file] };
}

function toolOf({ name, description, parameters }) {
  function execute(input) {
    const result = resultOf(name, input);
    if (result.error) throw new Error(result.output);
    return result;
  }
  return [name, { description, inputSchema: jsonSchema(parameters), execute, toModelOutput }];
}

const settings = {
  model: provider(model),
  instructions,
  tools: Object.fromEntries(tools.map(toolOf)),
  stopWhen: () => false, // it stops by itself once the model calls nothing
};

converse(async (prompt) => {
  if (prompt) history.push({ role: "user", content: prompt });
  const result = await (streams ? streamText : generateText)({ ...settings, messages: history, onError() {} });
  for await (const part of streams ? result.fullStream : []) {
    if (part.type === "error") throw part.error; // a stream reports its errors, and throws none
  }
  history.push(...(await result.responseMessages));
  return result.text;
});
