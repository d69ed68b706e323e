"""Google's Gemini, whose fields may be in camel case or in snake case."""

from typing import Any

from turnproof.standalone.fragments.items import Item, call_item, canonical_json, text_of
from turnproof.standalone.fragments.reading import values_of


def gemini_item(part: Any, role: str = "model", message: int = 0) -> Item:
    if call := part.get("functionCall") or part.get("function_call"):
        return call_item(call["name"], call.get("args", {}), call.get("id"), message)
    if result := part.get("functionResponse") or part.get("function_response"):
        output = result["response"]
        if isinstance(output, dict) and len(output) == 1 and output.keys() <= {"output", "result", "content", "error"}:
            (output,) = output.values()  # the object only wraps it
        return Item("result", canonical_json(output), result.get("id"), message)
    kind = "reasoning" if part.get("thought") else role.replace("model", "assistant")
    return Item(kind, text_of(part), message=message)


def gemini_history(request: Any) -> list[Item]:
    items = []
    if system := request.get("systemInstruction") or request.get("system_instruction"):
        items.append(Item("system", text_of(system["parts"])))
    for index, content in enumerate(request["contents"]):
        for part in content["parts"]:
            items.append(gemini_item(part, content.get("role", "user"), index))
    return items


def gemini_reply(chunks: list[Any]) -> list[Item]:
    """The items of a response, or those that its stream chunks add up to."""
    items: list[Item] = []
    for chunk in chunks:
        for candidate in chunk.get("candidates", []):
            for part in candidate.get("content", {}).get("parts", []):
                item = gemini_item(part)
                if items and item.kind != "call" and item.kind == items[-1].kind:
                    items[-1] = item._replace(text=items[-1].text + item.text)
                else:
                    items.append(item)
    return items


def call_not_signed(request: Any, call: str, signature: str) -> str | None:
    found = []
    for content in request["contents"]:
        for part in content["parts"]:
            if gemini_item(part).text == call:
                found += values_of(part, "thoughtSignature", "thought_signature")
    one_spelling = str.maketrans("-_", "+/", "=")  # Base64 has two alphabets, and may lack its padding
    if signature.translate(one_spelling) not in [given.translate(one_spelling) for given in found]:
        return f"that call has {found or 'no signature'}"
    return None
