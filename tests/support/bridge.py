"""Asks the bridge as the page does."""

import json

from mazewalk.bridge import Bridge
from mazewalk.bridge.messages import plain_question


def ask(op, text, chosen=None, **request):
    """The reply or the error, with each array as a list."""
    question = plain_question(text) | (chosen or {})
    reply, buffers = Bridge().handle(op, json.dumps({"question": question, **request}))
    reply = json.loads(
        reply,
        object_hook=lambda part: list(buffers[part["$buffer"]]) if "$buffer" in part else part,
    )
    return reply["value"] if "value" in reply else reply["error"]
