"""A model on 127.0.0.1 that answers each request with the next step of a script, in any of four protocols."""

import json
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SUMMARY = "<state_snapshot>Earlier work.</state_snapshot>"


def anthropic(calls, text, tokens):
    usage = {"input_tokens": tokens, "output_tokens": 1}
    message = {
        "id": f"msg_{secrets.token_hex(9)}",
        "type": "message",
        "role": "assistant",
        "model": "mock",
        "content": [],
    }
    yield {"type": "message_start", "message": message | {"usage": usage}}
    blocks = [
        (
            {"type": "tool_use", "id": f"toolu_01{secrets.token_hex(11)}", "name": name, "input": {}},
            {"type": "input_json_delta", "partial_json": json.dumps(args)},
        )
        for name, args in calls
    ]
    for index, (block, delta) in enumerate(
        blocks or [({"type": "text", "text": ""}, {"type": "text_delta", "text": text})]
    ):
        yield {"type": "content_block_start", "index": index, "content_block": block}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    yield {
        "type": "message_delta",
        "delta": {"stop_reason": "tool_use" if calls else "end_turn"},
        "usage": usage,
    }
    yield {"type": "message_stop"}


def openai(calls, text, tokens):
    response = {"id": f"resp_{secrets.token_hex(9)}"}
    yield {"type": "response.created", "response": response}
    for name, args in calls:
        namespace, _, name = name.rpartition("/")
        if isinstance(args, str):
            item = {"type": "custom_tool_call", "input": args}
        else:
            item = {"type": "function_call", "arguments": json.dumps(args)}
        item |= {"call_id": f"call_1{secrets.token_hex(11)}", "name": name}
        if namespace:
            item["namespace"] = namespace
        yield {"type": "response.output_item.done", "item": item}
    if not calls:
        item = {
            "type": "message",
            "role": "assistant",
            "id": "m",
            "content": [{"type": "output_text", "text": text}],
        }
        yield {"type": "response.output_item.done", "item": item}
    usage = {"input_tokens": tokens, "output_tokens": 1, "total_tokens": tokens + 1}
    yield {"type": "response.completed", "response": response | {"usage": usage}}


def chat_completions(calls, text, tokens):
    chunk = {"id": f"chatcmpl-{secrets.token_hex(9)}", "object": "chat.completion.chunk", "model": "mock"}
    asked = [
        {
            "index": index,
            "id": f"call_1{secrets.token_hex(11)}",
            "type": "function",
            "function": {"name": name, "arguments": json.dumps(args)},
        }
        for index, (name, args) in enumerate(calls)
    ]
    delta = {"role": "assistant"} | ({"tool_calls": asked} if calls else {"content": text})
    yield chunk | {"choices": [{"index": 0, "delta": delta, "finish_reason": None}]}
    yield chunk | {
        "choices": [{"index": 0, "delta": {}, "finish_reason": "tool_calls" if calls else "stop"}],
        "usage": {"prompt_tokens": tokens, "completion_tokens": 1, "total_tokens": tokens + 1},
    }


def gemini(calls, text, tokens):
    parts = [{"functionCall": {"name": name, "args": args}} for name, args in calls] or [{"text": text}]
    candidate = {"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}
    yield {
        "candidates": [candidate],
        "usageMetadata": {"promptTokenCount": tokens, "totalTokenCount": tokens},
    }


PROTOCOLS = {"GenerateContent": gemini, "responses": openai, "chat/completions": chat_completions}


class MockModel(ThreadingHTTPServer):
    """A server that plays `steps` in order, and keeps the requests and the traces that it gets."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.steps = []
        self.requests = []
        self.traces = []
        threading.Thread(target=self.serve_forever, daemon=True).start()


class _Handler(BaseHTTPRequestHandler):
    """Answers one request, in the protocol that its path shows."""

    def do_POST(self):
        body = self._body()
        if self.path.endswith(("/traces", "/logs", "/metrics")):  # it is an OpenTelemetry collector too
            if self.path.endswith("/traces"):
                self.server.traces.append(body)
            return self._send("application/json", "{}")
        if ":generateContent" in self.path:  # Gemini CLI asks for a summary
            return self._send("application/json", json.dumps(next(gemini([], SUMMARY, 1))))
        if "count" in self.path.lower():
            return self._send("application/json", '{"totalTokens": 1, "input_tokens": 1}')
        protocol = next((known for word, known in PROTOCOLS.items() if word in self.path), anthropic)
        if protocol is chat_completions and not json.loads(body).get("tools"):  # a title or a summary
            step = {}
        else:
            self.server.requests.append(body)
            step = self.server.steps.pop(0) if self.server.steps else {}
        events = protocol(step.get("calls", []), "Done.", step.get("tokens", 1))
        lines = (
            (f"event: {event['type']}\n" if "type" in event else "") + f"data: {json.dumps(event)}\n\n"
            for event in events
        )
        return self._send("text/event-stream", "".join(lines))

    def _body(self):
        if "Content-Length" in self.headers:
            return self.rfile.read(int(self.headers["Content-Length"])).decode()
        chunks = []
        while size := int(self.rfile.readline(), 16):
            chunks.append(self.rfile.read(size + 2)[:-2])
        return b"".join(chunks).decode()

    def _send(self, kind, text):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass
