"""cardgen beside Typst and beside an earlier release: whole processes, alternating runs, medians."""

import argparse
import compileall
import fnmatch
import importlib.metadata
import os
import platform
import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import preview_edit
import release
import rendercv_fonts
from jobs import ICC, JOBS, LARGE, PROJECTS, Job
from measuring import OUTPUT, Contestant, Cost

_PREVIEW = "preview"
_PREVIEW_TARGET = 2
_NAMES = [*(job.name for job in JOBS), _PREVIEW, LARGE.name]
_LONG = ("duel-sheets", "duel-x1a", LARGE.name)
_CARDGEN = Path(sys.executable).with_name("cardgen")
_TYPST = (
    "import sys, typst; source, output, fonts = sys.argv[1:]; "
    "typst.compile(source, output, format=output[-3:], ppi=300, font_paths=[fonts], ignore_system_fonts=True)"
)


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options, self.scratch = options, scratch
        self.projects = (options.keep or scratch).resolve()
        # A rebuild is compared with the same run of Typst as the cold build.
        self.typst_sides: dict[object, Contestant] = {}

    def project(self, name: str) -> Path:
        folder = self.projects / name
        if not folder.exists():
            # In a process of its own, since a child's peak memory starts from its parent's.
            with ProcessPoolExecutor(1) as pool:
                pool.submit(PROJECTS[name], self.scratch / "unfinished").result()
            shutil.move(self.scratch / "unfinished", folder)
        return folder

    def cardgen(self, job: Job, program: Path) -> Contestant:
        arguments = [word.replace(ICC, str(self.options.icc.resolve())) for word in job.arguments.split()]
        return Contestant([str(program), *arguments], self.project(job.project), self.scratch, job.rebuild, job.edit)

    def rival(self, job: Job) -> Contestant:
        if not job.typst:
            return self.cardgen(job, (self.options.release or release.installed_release()).absolute())
        key = job.project, job.typst
        if key not in self.typst_sides:
            fonts = tempfile.mkdtemp(dir=self.scratch)
            for name in job.typst.fonts:
                shutil.copy(next(Path(rendercv_fonts.__file__).parent.glob(f"*/{name}.ttf")), fonts)
            command = [sys.executable, "-c", _TYPST, job.typst.source, f"{OUTPUT}/{job.typst.output}", fonts]
            self.typst_sides[key] = Contestant(command, self.project(job.project), self.scratch)
        return self.typst_sides[key]

    def measure(self, *sides: Contestant) -> list[Cost]:
        while waiting := [side for side in sides if side.needs_run(self.options.runs)]:
            for side in waiting:
                side.run()
        for side in sides:
            shutil.rmtree(side.folder, ignore_errors=True)
        return [side.result() for side in sides]

    def print_table(self, rival: str, jobs: list[Job]) -> None:
        if not jobs:
            return
        print(f"\n| cardgen / {rival} | Wall time | CPU time | Peak memory | Output |\n|---|---|---|---|---|")
        for job in jobs:
            ours, theirs = self.measure(self.cardgen(job, _CARDGEN), self.rival(job))
            memory = _ratio(ours.mebibytes, theirs.mebibytes, "MiB", job.memory)
            cells = [
                f"{job.title} (`{job.name}`)",
                _ratio(ours.seconds, theirs.seconds, "s", job.time),
                _ratio(ours.cpu_seconds, theirs.cpu_seconds, "s"),
                memory + _verdict(ours.mebibytes, job.mebibytes, " MiB"),
                _ratio(ours.megabytes_written, theirs.megabytes_written, "MB", job.size),
            ]
            print(f"| {' | '.join(cells)} |", flush=True)

    def print_preview(self) -> None:
        (typst,) = self.measure(self.rival(JOBS[0]))
        ratio = _ratio(preview_edit.measure(), typst.seconds, "s", _PREVIEW_TARGET)
        print(f"\nA one-card edit in the preview / Typst's {JOBS[0].title}: {ratio}")

    def print_large(self) -> None:
        side = self.cardgen(LARGE, _CARDGEN)
        side.run()
        (cost,) = side.costs
        verdict = _verdict(cost.mebibytes, LARGE.mebibytes, " MiB")
        print(f"\n{LARGE.title}: {_figure(cost.seconds)} s, {_figure(cost.mebibytes)} MiB{verdict}")


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _verdict(value: float, target: float | None, unit: str = "") -> str:
    if target is None:
        return ""
    return f" (target {target:g}{unit}{', **missed**' if value > target else ''})"


def _ratio(ours: float, theirs: float, unit: str, target: float | None = None) -> str:
    return f"{_figure(ours)} / {_figure(theirs)} {unit} = {ours / theirs:.2f}{_verdict(ours / theirs, target)}"


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"Jobs: {', '.join(_NAMES)}.")
    parser.add_argument("jobs", nargs="*", metavar="JOB", help="* and ? match")
    parser.add_argument("--all", action="store_true", help=f"also the jobs that take minutes: {', '.join(_LONG)}")
    parser.add_argument("--runs", type=int, default=7, help="timed runs of each command; fewer of a slow one")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave the projects here, and use those already here")
    parser.add_argument("--write-only", action="store_true", help="write the projects for --keep, and time nothing")
    parser.add_argument("--release", type=Path, metavar="FILE", help=f"the `cardgen` command of {release.VERSION}")
    parser.add_argument(
        "--icc",
        type=Path,
        metavar="FILE",
        default=Path("/usr/share/color/icc/ghostscript/default_cmyk.icc"),
        help="a CMYK profile for PDF/X-1a; by default, Ghostscript's",
    )
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be 1 or more")
    for pattern in options.jobs:
        if not fnmatch.filter(_NAMES, pattern):
            parser.error(f"no job is called {pattern}; there are {', '.join(_NAMES)}")
    chosen = {name for pattern in options.jobs for name in fnmatch.filter(_NAMES, pattern)}
    if not chosen and not options.all:
        print(f"Left out, as they take minutes: {', '.join(_LONG)}. Name them, or give --all.")
        chosen = set(_NAMES).difference(_LONG)
    options.jobs = set(_NAMES) if options.all else chosen
    if not options.icc.exists() and any(ICC in job.arguments for job in JOBS if job.name in options.jobs):
        parser.error(f"{options.icc} does not exist; give a CMYK profile with --icc")
    return options


def main() -> None:
    options = _options()
    jobs = [job for job in JOBS if job.name in options.jobs]
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options, Path(scratch))
        bench.projects.mkdir(parents=True, exist_ok=True)
        if options.write_only:
            for job in [*JOBS, LARGE]:
                if job.name in options.jobs:
                    print(bench.project(job.project))
            return
        # pip compiles what it installs, but an editable install is left as source.
        compileall.compile_dir(Path(__file__).parent.parent / "cardgen", quiet=1)
        print(
            f"Python {platform.python_version()}, typst {importlib.metadata.version('typst')}, {os.cpu_count()} cores"
        )
        bench.print_table("Typst", [job for job in jobs if job.typst])
        bench.print_table(release.VERSION, [job for job in jobs if not job.typst])
        if _PREVIEW in options.jobs:
            bench.print_preview()
        if LARGE.name in options.jobs:
            bench.print_large()


if __name__ == "__main__":
    main()
