// A tool loop on Anthropic's SDK. It sends back whatever the SDK's stream helper puts together.
const { Anthropic } = require("@anthropic-ai/sdk");
const { instructions, tools, runTool, converse, model, streams } = require("./task.cjs");

const { messages } = new Anthropic();
const history = [];
const offered = tools.map(({ name, description, parameters }) => ({ name, description, input_schema: parameters }));
const request = { model, max_tokens: 1024, system: instructions, tools: offered, messages: history };

converse(async (prompt) => {
  history.push({ role: "user", content: prompt });
  for (;;) {
    const { role, content } = await (streams ? messages.stream(request).finalMessage() : messages.create(request));
    history.push({ role, content });
    const calls = content.filter((block) => block.type === "tool_use");
    if (!calls.length) return content.map((block) => block.text ?? "").join("");
    const resultOf = (call) => ({ type: "tool_result", tool_use_id: call.id, content: runTool(call.name, call.input) });
    history.push({ role: "user", content: calls.map(resultOf) });
  }
});
