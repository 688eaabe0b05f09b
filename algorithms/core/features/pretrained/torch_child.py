"""Runs a vision model over tiles. It is a script in a child process, so torch stays out of QGIS.

    python torch_child.py WEIGHTS_FOLDER TILES_FOLDER FEATURES_FOLDER TOKENS_ACROSS

Each tile (3, side, side) of bytes gives a file of its name with (features, across, across) in
float16. It prints the device, and then the share that is done.
"""

# ruff: noqa: E402
from __future__ import annotations

import gc
import json
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

gc.disable()  # it would take a quarter of the time that the libraries need to load

import numpy as np
import torch
import transformers
from safetensors.torch import load_file
from torch.nn.functional import avg_pool2d, interpolate

Encoder = Callable[[torch.Tensor, int], torch.Tensor]

_MEAN, _DEVIATION = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)  # of ImageNet
_DEPTH = 5 / 6  # DINOv2's last layers cost time, and tell no more about land cover
# A configuration may also name code and other files, so nothing but these is taken from it.
_SIZES = {
    "dinov2": "hidden_size num_hidden_layers num_attention_heads mlp_ratio patch_size image_size "
    "use_swiglu_ffn layer_norm_eps",
    "resnet": "embedding_size hidden_sizes depths layer_type",
}
_TIMM_NAMES = (
    (r"^conv1", "embedder.embedder.convolution"),
    (r"^bn1", "embedder.embedder.normalization"),
    (r"^layer(\d)\.", lambda found: f"encoder.stages.{int(found[1]) - 1}.layers."),
    (r"conv(\d)", lambda found: f"layer.{int(found[1]) - 1}.convolution"),
    (r"bn(\d)", lambda found: f"layer.{int(found[1]) - 1}.normalization"),
    (r"downsample\.0", "shortcut.convolution"),
    (r"downsample\.1", "shortcut.normalization"),
)


def load(folder: Path, device: str) -> Encoder:
    given = json.loads((folder / "config.json").read_bytes())
    weights = load_file(folder / "model.safetensors")
    if "architecture" in given:
        given, weights = _from_timm(weights)
    kind = given["model_type"]
    sizes = {name: given[name] for name in _SIZES[kind].split() if name in given}
    if kind == "dinov2":
        sizes["num_hidden_layers"] = round(_DEPTH * sizes["num_hidden_layers"])
        # On a CPU the fused attention is slower, and in half precision ten times so.
        attention = "eager" if device == "cpu" else "sdpa"
        config = transformers.Dinov2Config(**sizes, attn_implementation=attention)
        network = _filled(transformers.Dinov2Model, config, weights).to(device)

        def tokens(tiles: torch.Tensor, across: int) -> torch.Tensor:
            found = network(_resized(tiles, across * config.patch_size)).last_hidden_state
            return found[:, 1:].transpose(1, 2).unflatten(2, (across, across))

        return tokens
    sizes |= {name: sizes[name][:3] for name in ("hidden_sizes", "depths")}
    network = _filled(transformers.ResNetModel, transformers.ResNetConfig(**sizes), weights)
    network.to(device)

    def stages(tiles: torch.Tensor, across: int) -> torch.Tensor:
        found = network(_resized(tiles, across * 16), output_hidden_states=True).hidden_states
        return torch.cat([avg_pool2d(found[-2], 2), found[-1]], dim=1)

    return stages


def _from_timm(weights: dict[str, torch.Tensor]) -> tuple[dict[str, Any], dict[str, torch.Tensor]]:
    """The same ResNet under the names of transformers, which spares users two more packages."""
    last = "bn3" if "layer1.0.bn3.weight" in weights else "bn2"
    stages = [f"layer{number}." for number in (1, 2, 3)]
    config = {
        "model_type": "resnet",
        "layer_type": "bottleneck" if last == "bn3" else "basic",
        "hidden_sizes": [len(weights[f"{stage}0.{last}.weight"]) for stage in stages],
        "depths": [len({n.split(".")[1] for n in weights if n.startswith(s)}) for s in stages],
    }
    for pattern, replacement in _TIMM_NAMES:
        weights = {re.sub(pattern, replacement, name): value for name, value in weights.items()}
    return config, weights


def _filled(kind: Any, config: Any, weights: dict[str, torch.Tensor]) -> Any:
    network, report = kind.from_pretrained(
        None, config=config, state_dict=weights, output_loading_info=True
    )
    if missing := [name for name in report["missing_keys"] if "num_batches" not in name]:
        raise ValueError(f"the weights lack {min(missing)}")
    return network.float().eval()


def _resized(tiles: torch.Tensor, side: int) -> torch.Tensor:
    mean, deviation = (tiles.new_tensor(each).view(3, 1, 1) for each in (_MEAN, _DEVIATION))
    return interpolate((tiles / 255 - mean) / deviation, size=side, mode="bicubic")


@torch.inference_mode()
def main(weights: str, tiles: str, features: str, across: str) -> None:
    transformers.logging.set_verbosity_error()
    has_mps = torch.backends.mps.is_available()
    device = "cuda" if torch.cuda.is_available() else "mps" if has_mps else "cpu"
    print("device", device, flush=True)
    encode, paths = load(Path(weights), device), sorted(Path(tiles).glob("*.npy"))
    gc.freeze()
    gc.enable()
    # Half precision is several times as fast where the hardware has it, and slower elsewhere.
    if device == "cuda":
        has_half = torch.cuda.get_device_capability()[0] >= 8
    else:
        has_half = device == "cpu" and getattr(torch.cpu, "_is_avx512_bf16_supported", bool)()
    size = 2 if device == "cpu" else 16
    for start in range(0, len(paths), size):
        batch = paths[start : start + size]
        # A full batch, so that a tile's rounding does not depend on which others are missing.
        pixels = np.array([np.load(path) for path in (batch * size)[:size]])
        with torch.autocast("cpu" if device == "mps" else device, torch.bfloat16, has_half):
            found = encode(torch.from_numpy(pixels).to(device).float(), int(across))
        for path, own in zip(batch, found.half().cpu().numpy()):
            unfinished = Path(features, f"{os.getpid()}.part.npy")
            np.save(unfinished, np.ascontiguousarray(own))
            unfinished.replace(Path(features, path.name))
        print("progress", (start + len(batch)) / len(paths), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
    os._exit(0)  # all is written, and unloading torch takes half a second
