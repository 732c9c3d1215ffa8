"""Neural networks, each on one thread of ONNX Runtime."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime


def load(file: Path) -> Any:
    _share_memory()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # no two inputs have one length
    options.add_session_config_entry("session.use_env_allocators", "1")
    if "AVX512_ICL" not in np.show_config("dicts")["SIMD Extensions"].get("found", ()):
        # Other x86 processors may overflow in the fastest int8 product.
        options.add_session_config_entry("session.x64quantprecision", "1")
    return onnxruntime.InferenceSession(file, options)


@cache
def _share_memory() -> None:
    """With a pool each, every network would hold hundreds of megabytes of its own."""
    pool = onnxruntime.OrtMemoryInfo(
        "Cpu", onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, onnxruntime.OrtMemType.DEFAULT
    )
    onnxruntime.create_and_register_allocator(pool, onnxruntime.OrtArenaCfg({}))
