// A tool loop on OpenAI's SDK. It sends back whatever the SDK's stream helpers put together.
const { OpenAI } = require("openai");
const { toResponseInputItems } = require("openai/lib/responses/ResponseInputItems");
const { instructions, tools, runTool, converse, model, protocol, streams, chains } = require("./task.cjs");

const client = new OpenAI();
let history = instructions ? [{ role: "system", content: instructions }] : [];
let parent;

// Each takes one turn, and returns the answer, or null if the model called tools.
async function askChat() {
  const offered = tools.map((tool) => ({ type: "function", function: tool }));
  const request = { model, messages: history, tools: tools.length ? offered : undefined };
  const { completions } = client.chat;
  const { choices } = await (streams ? completions.stream(request).finalChatCompletion() : completions.create(request));
  const { message } = choices[0];
  history.push(message);
  for (const call of message.tool_calls ?? []) {
    const content = runTool(call.function.name, JSON.parse(call.function.arguments));
    history.push({ role: "tool", tool_call_id: call.id, content });
  }
  return message.tool_calls?.length ? null : (message.content ?? "");
}

async function askResponses() {
  const offered = tools.map((tool) => ({ type: "function", strict: false, ...tool }));
  const keeping = chains ? { previous_response_id: parent } : { store: false, include: ["reasoning.encrypted_content"] };
  const request = { model, input: history, tools: offered, ...keeping };
  const { responses } = client;
  const response = await (streams ? responses.stream(request).finalResponse() : responses.create(request));
  if (response.error) throw new Error(response.error.message);
  parent = response.id;
  history = chains ? [] : [...history, ...toResponseInputItems(response.output)];
  const calls = response.output.filter((item) => item.type === "function_call");
  for (const call of calls) {
    const output = runTool(call.name, JSON.parse(call.arguments));
    history.push({ type: "function_call_output", call_id: call.call_id, output });
  }
  return calls.length ? null : (response.output_text ?? "");
}

converse(async (prompt) => {
  history.push({ role: "user", content: prompt });
  for (;;) {
    const answer = await (protocol === "chat" ? askChat() : askResponses());
    if (answer !== null) return answer;
  }
});
