"""Trains the autoencoder. It runs as a script in a child process, so torch stays out of QGIS.

    python torch_child.py TASK.npz RESULT.npz

Pixels come as their principal components. It prints the device, then its progress from 0 to 1.
"""

from __future__ import annotations

import copy
import sys

import numpy as np
import torch
from torch import nn

_BATCH = 512
_RATE = 0.02
_CHECKS = 50


class Half(nn.Module):
    """A linear path that starts as PCA, beside a tanh layer whose output starts at zero.

    The tanh layer sees its inputs, and gives its outputs, in units that make them all alike.
    """

    def __init__(self, input_sizes: torch.Tensor, output_sizes: torch.Tensor, units: int) -> None:
        super().__init__()
        self.input_sizes, self.output_sizes = input_sizes, output_sizes
        self.identity = torch.eye(len(output_sizes), len(input_sizes), device=input_sizes.device)
        self.hidden = nn.Linear(len(input_sizes), units)
        self.output = nn.Linear(units, len(output_sizes))
        nn.init.zeros_(self.output.weight)
        nn.init.zeros_(self.output.bias)

    def forward(self, values: torch.Tensor) -> torch.Tensor:
        bent = self.output(torch.tanh(self.hidden(values / self.input_sizes)))
        return torch.addmm(bent * self.output_sizes, values, self.identity.T)

    def arrays(self) -> dict[str, torch.Tensor]:
        return {
            "linear": self.identity,
            "hidden": self.hidden.weight / self.input_sizes,
            "bias": self.hidden.bias,
            "output": self.output.weight * self.output_sizes[:, None],
            "offset": self.output.bias * self.output_sizes,
        }


def train(task: dict[str, np.ndarray], device: str) -> tuple[nn.Sequential, list[list[float]]]:
    """The network that did best on the checking pixels, and each check's step and losses."""
    torch.manual_seed(int(task["seed"]))
    count, units, steps = (int(task[key]) for key in ("components", "units", "steps"))
    pixels, checking = (torch.from_numpy(task[key]).to(device) for key in ("pixels", "checking"))
    spreads = pixels.std(dim=0)
    left_over = spreads[count:].norm()
    sizes = spreads.clamp(min=float(spreads[count]))
    network = nn.Sequential(
        Half(sizes, left_over.expand(count), units),
        Half(sizes[:count], left_over.expand(len(sizes)), units),
    ).to(device)
    optimiser = torch.optim.Adam(network.parameters(), fused=True)
    rates = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, total_steps=steps + 1)
    best, least, losses = copy.deepcopy(network), float("inf"), []
    for step in range(steps + 1):
        if step % max(steps // _CHECKS, 1) == 0 or step == steps:
            with torch.no_grad():
                both = [_loss(network, part).item() for part in (pixels[:4096], checking)]
            losses.append([step, *both])
            if both[1] < least:
                best, least = copy.deepcopy(network), both[1]
            print("progress", step / steps, flush=True)
        if step < steps:
            optimiser.zero_grad()
            batch = pixels[torch.randint(len(pixels), (_BATCH,)).to(device)]
            (_loss(network, batch) / left_over**2).backward()
            optimiser.step()
            rates.step()
    return best, losses


def _loss(network: nn.Module, pixels: torch.Tensor) -> torch.Tensor:
    return (network(pixels) - pixels).square().sum(dim=1).mean()


def main(task_path: str, result_path: str) -> None:
    # So small a network gains nothing from threads, and their number would change the result.
    torch.set_num_threads(1)
    device = (
        "cuda"
        if torch.cuda.is_available()
        else "mps"
        if torch.backends.mps.is_available()
        else "cpu"
    )
    print("device", device, flush=True)
    network, losses = train(dict(np.load(task_path)), device)
    arrays = {
        f"{name}_{key}": tensor.detach().cpu().numpy()
        for name, half in zip(("encoder", "decoder"), network)
        for key, tensor in half.arrays().items()
    }
    np.savez(result_path, losses=losses, **arrays)


if __name__ == "__main__":
    main(*sys.argv[1:])
