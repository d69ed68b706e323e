"""Google's Gemini, whose fields may be in camel case or in snake case."""

from typing import Any

from turnproof.standalone.fragments.items import Item, text_of, tidy
from turnproof.standalone.fragments.reading import values_of


def part_item(part: Any, role: str, place: int) -> Item:
    if call := part.get("functionCall") or part.get("function_call"):
        return Item("call", f"{call['name']} {tidy(call.get('args', {}))}", call.get("id"), place)
    if result := part.get("functionResponse") or part.get("function_response"):
        output = result["response"]
        if isinstance(output, dict) and len(output) == 1 and output.keys() <= {"output", "result", "content", "error"}:
            (output,) = output.values()
        return Item("result", tidy(output), result.get("id"), place)
    return Item("reasoning" if part.get("thought") else role.replace("model", "assistant"), text_of(part), None, place)


def gemini_history(request: Any) -> list[Item]:
    system = request.get("systemInstruction") or request.get("system_instruction")
    items = [Item("system", text_of(system["parts"]))] if system else []
    for place, content in enumerate(request["contents"]):
        items += [part_item(part, content.get("role", "user"), place) for part in content["parts"]]
    return items


def gemini_reply(chunks: list[Any]) -> list[Item]:
    items: list[Item] = []
    for chunk in chunks:
        for candidate in chunk.get("candidates", []):
            for part in candidate.get("content", {}).get("parts", []):
                item = part_item(part, "model", 0)
                if items and items[-1].kind == item.kind != "call":
                    item = item._replace(text=items.pop().text + item.text)
                items.append(item)
    return items


def call_not_signed(request: Any, call: str, signature: str) -> str | None:
    """Base64 has two alphabets, and may lack its padding."""
    plain = str.maketrans("-_", "+/", "=")
    found = []
    for content in request["contents"]:
        for part in content["parts"]:
            if part_item(part, "model", 0).text == call:
                found += values_of(part, "thoughtSignature", "thought_signature")
    is_signed = signature.translate(plain) in [each.translate(plain) for each in found]
    return None if is_signed else f"that call has {found or 'no signature'}"
