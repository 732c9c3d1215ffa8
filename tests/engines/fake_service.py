"""A loopback stand-in for Gemini, ElevenLabs and a speech server, which answers in Piper's voices.

It copies the services' documented habits: a direction in the wrong place is read aloud, and a
request in the other generation's form is refused.
"""

import base64
import json
import re
import threading
import time
from dataclasses import dataclass, field
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np

from builder.audio import edits, io, synthesis, vocoder
from builder.engines import open_engine
from builder.engines.base import Utterance
from builder.spec.voices import load_catalogue

_speaking = threading.Lock()


@cache
def _piper(person, words):
    engine = open_engine("piper")
    return engine.speak(engine.request(Utterance(load_catalogue()[person], words, seed=1)))


@cache
def _acted(person, words):
    take = _piper(person, words)
    frames = vocoder.analyse(take.samples, words.split(), take.word_times)
    frames = edits.stretch(edits.shift_pitch(frames, -3), 1.45)
    return synthesis.synthesise(frames), frames.word_times


def speech(words, *, person="ljspeech", direction=""):
    """Samples and word times. Sarcasm is the one feeling that it can act: lower and slower."""
    with _speaking:
        if "sarcastic" in direction:
            samples, times = _acted(person, words)
        else:
            samples, times = _piper(person, words).samples, _piper(person, words).word_times
    return samples * (0.7 / np.abs(samples).max()), times


@dataclass
class Reply:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Call:
    service: str
    path: str
    headers: dict
    body: dict
    model: str
    voice: str
    words: str
    direction: str
    at: float = field(default_factory=time.monotonic)

    def speech(self, words=None, *, act=True):
        men = {v.model for v in load_catalogue().values() if v.gender == "male"} | {"am_adam"}
        person = "john" if self.voice in men else "ljspeech"
        return speech(words or self.words, person=person, direction=self.direction * act)

    def reply(self, samples, *, finish="STOP", alignment=None):
        pcm = io.to_pcm(samples).tobytes()
        if self.service == "elevenlabs":
            return Reply({"audio_base64": base64.b64encode(pcm).decode(), "alignment": alignment})
        if self.service == "speech-server":
            return Reply(io.encode_wav(samples), headers={"content-type": "audio/wav"})
        if "preview" in self.model:
            return gemini_audio(pcm, "audio/L16;codec=pcm;rate=24000", finish)
        return gemini_audio(io.encode_wav(samples), "audio/wav", finish)


def gemini_audio(data, label, finish="STOP"):
    part = {"inlineData": {"mimeType": label, "data": base64.b64encode(data).decode()}}
    return Reply({"candidates": [{"content": {"parts": [part]}, "finishReason": finish}]})


def good(call):
    samples, times = call.speech()
    letters = [(c, 0.0, 0.0) for c in call.direction]
    for word, (start, end) in zip(call.words.split(), times, strict=True):
        edges = np.linspace(start, end, len(word) + 1).tolist()
        letters += [*zip(word, edges[:-1], edges[1:], strict=True), (" ", edges[-1], edges[-1])]
    names = ("characters", "character_start_times_seconds", "character_end_times_seconds")
    alignment = dict(zip(names, zip(*letters[:-1], strict=True), strict=True))
    return call.reply(samples, alignment=alignment)


def _understand(path, body):
    """The service, model, voice, words and direction of a request."""
    if found := re.fullmatch(r"/v1beta/models/(.+):generateContent", path):
        (part,) = body["contents"][0]["parts"]
        voice = body["generationConfig"]["speechConfig"]["voice_config"]
        if "preview" in found[1]:
            assert set(part) == {"text"}
            direction, words = part["text"].split(": ", 1)
            return (
                "gemini",
                found[1],
                voice["prebuilt_voice_config"]["voice_name"],
                words,
                direction,
            )
        style = (part.get("speechMetadata") or part["speech_metadata"])["style"]
        return "gemini", found[1], voice["voice"], part["text"], style
    if found := re.fullmatch(r"/v1/text-to-speech/(\w+)/with-timestamps\?.*=pcm_24000", path):
        tags = re.match(r"(\[[^]]*\] )*", body["text"])[0] * (body["model_id"] == "eleven_v3")
        return "elevenlabs", body["model_id"], found[1], body["text"].removeprefix(tags), tags
    assert path == "/v1/audio/speech"
    return (
        "speech-server",
        body["model"],
        body["voice"],
        body["input"],
        body.get("instructions", ""),
    )


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        service, *rest = _understand(self.path, body)
        headers = {name.lower(): value for name, value in self.headers.items()}
        call = Call(service, self.path, headers, body, *rest)
        with self.server.lock:
            self.server.calls.append(call)
            answer = self.server.first.pop(0) if self.server.first else self.server.then
        reply = answer(call) if callable(answer) else answer
        if reply is None:  # the connection drops
            return
        data = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        self.send_response(reply.status)
        usual = {"content-type": "application/json", "content-length": str(len(data))}
        for name, value in (usual | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)


class FakeService(ThreadingHTTPServer):
    """Gives the answers in `first`, in order, and `then` ever after: replies, or their makers."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.calls, self.first, self.then, self.lock = [], [], good, threading.Lock()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def url(self, engine):
        return f"http://127.0.0.1:{self.server_port}{'/v1' * (engine == 'speech-server')}"

    def stop(self):
        self.shutdown()
        self.server_close()


def empty(call):
    if call.service == "gemini":
        return Reply({"candidates": [{"content": {}, "finishReason": "OTHER"}]})
    return call.reply(np.zeros(0))


def half_a_second(call, finish="STOP"):
    return call.reply(speech("Yes, please.")[0][: io.count(0.5)], finish=finish)


def error(status, message="Something went wrong.", **headers):
    def answer(call):
        body = {"code": status, "message": message}
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        return Reply({"detail" if call.service == "elevenlabs" else "error": body}, status, named)

    return answer


def gemini_quota(*periods, delay):
    rpc = "type.googleapis.com/google.rpc."
    violations = [{"quotaId": f"GenerateRequestsPer{p}PerProjectPerModel"} for p in periods]
    details = [
        {"@type": f"{rpc}QuotaFailure", "violations": violations},
        {"@type": f"{rpc}RetryInfo", "retryDelay": delay},
    ]
    return Reply({"error": {"code": 429, "message": "Quota exceeded.", "details": details}}, 429)


def quota_spent(call):
    if call.service == "gemini":
        return gemini_quota("Minute", "Day", delay="0.01s")
    if call.service == "elevenlabs":
        return Reply({"detail": {"status": "quota_exceeded", "message": "0 credits left."}}, 401)
    return Reply({"error": {"code": "insufficient_quota", "message": "No credit."}}, 429)
