"""Load neural networks into ONNX Runtime."""

from functools import cache
from pathlib import Path
from typing import Any

import onnxruntime


def load(file: Path) -> Any:
    """Open a network that runs on one thread."""
    _share_memory()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # no two inputs have one length
    options.add_session_config_entry("session.use_env_allocators", "1")
    return onnxruntime.InferenceSession(file, options)


@cache
def _share_memory() -> None:
    """Give all networks one memory pool, since a pool each would hold hundreds of megabytes."""
    pool = onnxruntime.OrtMemoryInfo(
        "Cpu", onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, onnxruntime.OrtMemType.DEFAULT
    )
    onnxruntime.create_and_register_allocator(pool, onnxruntime.OrtArenaCfg({}))
