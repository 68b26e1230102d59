"""The one training loop, for objects and activities alike."""

import logging
import math
import shutil
import statistics
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from accelerate import Accelerator
from accelerate.utils import broadcast, convert_to_fp32, send_to_device
from filelock import FileLock, Timeout
from rich.console import Console
from rich.progress import Progress
from torch import nn

from whenwhere.errors import InputError
from whenwhere.report.curves import Check, plot_curves
from whenwhere.train import workspace
from whenwhere.train.checkpoint import Checkpoint, Position
from whenwhere.train.options import Training
from whenwhere.train.stage import Batches, Stage

log = logging.getLogger(__name__)

SAVE_EVERY_SECONDS = 30


class Run:
    """Trains stages one after another, then puts the finished model in `out`.

    `identity` fingerprints the data and settings: unfinished work is resumed only if it matches.
    Entering seeds PyTorch, so build networks inside the `with` block.
    """

    def __init__(self, out: Path, training: Training, identity: Mapping[str, str]) -> None:
        workspace.check_target(out, training)
        cuda = training.device != "cpu" and torch.cuda.is_available()
        if training.device == "cuda" and not cuda:
            raise InputError("`device` is cuda, but PyTorch finds no GPU; use `device` cpu")
        self._accelerator = Accelerator(cpu=not cuda, mixed_precision="no", device_placement=False)
        self.device: torch.device = self._accelerator.device
        self.main: bool = self._accelerator.is_main_process
        self.precision = "bfloat16" if _has_fast_bfloat16(self.device) else "float32"
        self.scratch = workspace.work_folder(out)
        self._out = out
        self._training = training
        self._identity = {
            **identity,
            "seed": training.seed,
            "epochs": training.epochs,
            "minutes": training.minutes,
            "number of processes": self._accelerator.num_processes,
        }
        self._history: dict[str, list[Check]] = {}
        self._earlier_seconds = self._setup_seconds = 0.0
        self._exit = ExitStack()

    def __enter__(self) -> Self:
        self._accelerator.wait_for_everyone()
        with ExitStack() as stack:
            if self.main:
                try:
                    stack.enter_context(FileLock(self.scratch.with_name("lock"), timeout=0))
                except Timeout:
                    raise InputError(f"{self._out}: another run is training here") from None
                workspace.claim(self._out, self._identity, self._training.overwrite)
            if self.device.type == "cuda":
                stack.enter_context(torch.backends.cudnn.flags(enabled=True, deterministic=True))
            self._exit = stack.pop_all()
        self._accelerator.wait_for_everyone()
        self._seed()
        return self

    def __exit__(self, *_: object) -> None:
        self._exit.close()

    def fit(self, stage: Stage) -> list[Check]:
        """Train, and leave the best averaged weights in the stage's network, on the CPU."""
        network = stage.network.to(self.device)
        optimizer = stage.optimizer(network)
        path = self.scratch / f"{stage.name}.safetensors"
        checkpoint = Checkpoint(path, network, optimizer, self._seconds())
        if path.exists():
            checkpoint.load()
            self._earlier_seconds = checkpoint.position.seconds - self._training.elapsed_seconds()
            if self.main:
                log.info("Resuming %s at %.0f%%.", stage.name, 100 * checkpoint.position.progress)
        if not self._history:
            self._setup_seconds = checkpoint.position.began_seconds
        self._accelerator.wait_for_everyone()
        if checkpoint.position.progress < 1:
            self._train(stage, checkpoint)
            self._accelerator.wait_for_everyone()
            if not self.main:
                checkpoint.load()
        self._accelerator.wait_for_everyone()
        network.load_state_dict(checkpoint.best.state_dict())
        network.cpu().eval().zero_grad()
        self._history[stage.name] = checkpoint.position.checks
        self._seed()
        return checkpoint.position.checks

    @contextmanager
    def publish(self) -> Iterator[Path]:
        """Yield an empty folder, whose files then become the model. For the main process only."""
        folder = self.scratch / "model"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        yield folder
        plot_curves(self._history, folder / "curves.png")
        stages = {name: [asdict(c) for c in checks] for name, checks in self._history.items()}
        history = {"device": self.device.type, "stages": stages}
        workspace.install(folder, self._out, self._training, history)
        self._exit.close()
        shutil.rmtree(self.scratch.parent)

    @contextmanager
    def shelve(self) -> Iterator[Path]:
        """Instead of `publish`: yield a folder for a draft, which any next run may go on from."""
        draft = workspace.draft_folder(self._out)
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        yield draft
        self.scratch.with_name(workspace.IDENTITY).unlink()

    def _train(self, stage: Stage, checkpoint: Checkpoint) -> None:
        accelerator, optimizer, at = self._accelerator, checkpoint.optimizer, checkpoint.position
        seed = [self._training.seed, len(self._history)]
        batches = Batches(stage, seed, accelerator.process_index, accelerator.num_processes)
        on_gpu = self.device.type == "cuda"
        upcoming = batches.starting_at(at.step, pinned=on_gpu)
        forward = accelerator.prepare(_Mixed(stage, self.device, self.precision))
        rates = [group["lr"] for group in stage.optimizer(stage.network).param_groups]
        parameters = [p for group in optimizer.param_groups for p in group["params"]]
        saved, check_seconds = self._seconds(), 0.0
        console = Console(stderr=True)
        hidden = not (self.main and console.is_terminal and log.isEnabledFor(logging.INFO))
        with Progress(console=console, transient=True, disable=hidden) as bar:
            task = bar.add_task(stage.name, total=1)
            while at.progress < 1:
                share = stage.schedule(at.progress) / math.sqrt(1 + at.step / stage.settling_steps)
                for group, rate in zip(optimizer.param_groups, rates, strict=True):
                    group["lr"] = rate * share
                batch = send_to_device(next(upcoming), self.device, non_blocking=on_gpu)
                self._seed(at.step + 1, accelerator.process_index)
                loss = stage.loss(forward, batch)
                optimizer.zero_grad()
                accelerator.backward(loss)
                # One batch that overflows must not spoil the weights of a long run.
                if nn.utils.clip_grad_norm_(parameters, stage.clip, foreach=True).isfinite():
                    optimizer.step()
                    at.losses.append(loss.item())
                checkpoint.update_average(1 / (1 + stage.averaging * at.step))
                at.step += 1
                before = at.progress
                at.progress = self._progress(stage, at, batches.per_epoch, check_seconds)
                bar.update(task, completed=at.progress)
                due = int(at.progress * stage.checks) > int(before * stage.checks)
                if self.main and due:
                    began = self._seconds()
                    self._check(stage, checkpoint, at.step / batches.per_epoch)
                    check_seconds = self._seconds() - began
                if self.main and (due or self._seconds() - saved > SAVE_EVERY_SECONDS):
                    saved = at.seconds = self._seconds()
                    checkpoint.save()
        if self.main and not self._history and at.step < batches.per_epoch:
            log.warning(
                "%s: time ran out before one pass over the data; raise `minutes`", stage.name
            )
        accelerator.free_memory()

    def _progress(self, stage: Stage, at: Position, per_epoch: int, reserve: float) -> float:
        if self._training.minutes is None:
            return at.step / (per_epoch * (self._training.epochs or stage.epochs))
        left = 60 * self._training.minutes - self._setup_seconds
        end = self._setup_seconds + stage.until * left
        allowed = end - at.began_seconds - reserve
        progress = (self._seconds() - at.began_seconds) / max(allowed, 1e-9)
        # All processes follow the main one's clock, so that they stop at the same step.
        shared = broadcast(torch.tensor(progress, device=self.device))
        return min(max(float(shared), at.progress), 1)

    def _check(self, stage: Stage, checkpoint: Checkpoint, epoch: float) -> None:
        at = checkpoint.position
        if not at.losses:
            raise InputError(f"{stage.name}: the loss is no longer a number; try another `preset`")
        with torch.no_grad():
            score = stage.validate(checkpoint.average)
        best = max((c.score for c in at.checks if c.score is not None), default=-math.inf)
        if score is None or score >= best or not stage.keep_best:
            checkpoint.best.load_state_dict(checkpoint.average.state_dict())
        loss, rate = statistics.fmean(at.losses), checkpoint.optimizer.param_groups[0]["lr"]
        at.checks.append(Check(at.step, epoch, self._seconds(), loss, rate, score))
        at.losses.clear()
        shown = "unmeasured" if score is None else f"{100 * score:.1f}"
        log.info("%s, epoch %.1f: loss %.4f, validation mAP %s", stage.name, epoch, loss, shown)

    def _seconds(self) -> float:
        return self._earlier_seconds + self._training.elapsed_seconds()

    def _seed(self, step: int = 0, process: int = 0) -> None:
        """Chance depends only on the place in the run, so a checkpoint needs no random state."""
        place = [self._training.seed, len(self._history), step, process]
        seed = int(np.random.SeedSequence(place).generate_state(1)[0])
        torch.default_generator.manual_seed(seed)
        if self.device.type == "cuda":
            torch.cuda.manual_seed(seed)


class _Mixed(nn.Module):
    """A stage's network in training mode and in the hardware's quickest precision."""

    def __init__(self, stage: Stage, device: torch.device, precision: str) -> None:
        super().__init__()
        self.network = stage.network.train()
        self.device_type = device.type
        self.enabled = stage.mixed and precision == "bfloat16"
        for module in self.network.modules():
            own = list(module.parameters(recurse=False))
            if own and not any(parameter.requires_grad for parameter in own):
                module.training = False  # A frozen normalisation keeps its statistics too.

    def forward(self, *inputs: Any, **options: Any) -> Any:
        with torch.autocast(self.device_type, torch.bfloat16, self.enabled):
            return convert_to_fp32(self.network(*inputs, **options))


def _has_fast_bfloat16(device: torch.device) -> bool:
    """Emulated bfloat16 is hundreds of times slower than float32."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))
