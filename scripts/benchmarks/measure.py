"""Each scorer beside its peer, with a check that they agree.

A command's time includes starting Python and reading its file; so does its peer's.
Run it on an idle machine: pyAgrum's threads slow down tenfold when they must share the cores.
"""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

import networkx as nx
import numpy as np
import pyagrum

from benchmarks import measure_peers as peers
from benchmarks import timing
from benchmarks.table import RATIO, WHOLE, Row, print_table
from benchmarks.timing import Job, call, fastest, process, warm_bytecode
from linguistica_mdl.measure.graph.profile import profile
from linguistica_mdl.measure.network.fit import fit_network
from linguistica_mdl.measure.nml import complexity_bits
from linguistica_mdl.measure.region.score import score_region
from linguistica_mdl.measure.regression.polynomial import select_degree

Case = tuple[str, Job, Job | None]

COLUMNS = {"Seconds": ".3g", "Peak MB": WHOLE, "Peer's seconds": ".3g", "Times faster": RATIO}
TOLERANCE_BITS = 1e-6


def command(*arguments: object) -> Job:
    return timing.command("measure", *arguments)


def agreement(what: str, ours: np.ndarray, theirs: np.ndarray) -> str:
    gap = np.abs(ours - theirs).max()
    if not gap < TOLERANCE_BITS:
        raise SystemExit(f"{what} differ by {gap} bits")
    return f"{what} differ by at most {gap:.0e} bits."


def regression(folder: Path, rows: int) -> Iterator[Case]:
    x = np.linspace(-3, 3, rows)
    y = 0.8 * x**2 + np.random.default_rng(0).normal(0, 1.2, rows)
    path = folder / "points.csv"
    np.savetxt(path, np.c_[x, y], "%.6f", ",", header="x,y", comments="")
    yield f"Regression, {rows:,} rows: API", call(select_degree, x, y), None
    yield f"Regression, {rows:,} rows: command", command("regression", path), None


def graph(folder: Path, nodes: int, checks: list[str]) -> Iterator[Case]:
    network = nx.barabasi_albert_graph(nodes, 2, seed=0)
    path, name = folder / "edges.txt", f"Graph, {nodes:,} nodes, radius 3"
    nx.write_edgelist(network, path, data=False)
    found = profile(network)  # Also compiles the kernel.
    peer = peer_command = None
    if nodes <= 2000:
        peer, peer_command = (
            call(peers.ego_scores, network),
            process("python", peers.__file__, path),
        )
        theirs = peers.ego_scores(network)
        checks.append(agreement(f"{name}: scores here and in networkx", found.raw.scores, theirs))
    yield f"{name}: API", call(profile, network), peer
    yield f"{name}: command", command("graph", path, "--baseline", 0), peer_command
    yield f"{name}: command with the baseline", command("graph", path), None


def network(folder: Path, rows: int, width: int, checks: list[str]) -> Iterator[Case]:
    pyagrum.initRandom(1)
    truth = pyagrum.randomBN(n=width, ratio_arc=1.3, domain_size=3)
    sampler = pyagrum.BNDatabaseGenerator(truth)
    sampler.drawSamples(rows)
    path, name = folder / "table.csv", f"Network, {rows:,} × {width}"
    sampler.toCSV(str(path))
    columns, learner = peers.read_codes(path), peers.learner(path)
    fitted, learned = fit_network(columns), learner.learnBN()

    def arcs(structure: dict[str, list[str]]) -> set[frozenset[str]]:
        return {frozenset((child, parent)) for child in structure for parent in structure[child]}

    true_arcs, peer_structure = arcs(peers.structure(truth)), peers.structure(learned)
    ours = fit_network(columns, peer_structure).scores.network_bits
    checks.append(
        agreement(f"{name}: log-losses here and in pyAgrum", ours, peers.losses(learned, columns))
        + f" Against the true skeleton of {len(true_arcs)} arcs, missing or extra:"
        f" {len(arcs(fitted.structure) ^ true_arcs)} here,"
        f" {len(arcs(peer_structure) ^ true_arcs)} in pyAgrum."
    )
    yield f"{name}: API, learn", call(fit_network, columns), call(learner.learnBN)
    yield (
        f"{name}: API, learn and score rows",
        call(lambda: fit_network(columns).scores),
        call(lambda: peers.losses(learner.learnBN(), columns)),
    )
    yield f"{name}: command", command("network", path), process("python", peers.__file__, path)


def region(folder: Path, side: int) -> Iterator[Case]:
    y, x = np.mgrid[:side, :side] / side
    mask = np.hypot(x - 0.5, y - 0.5) < 0.35
    image = np.where(mask, 150 + 40 * x, 70) + np.random.default_rng(0).normal(0, 4, mask.shape)
    image_path, mask_path = folder / "image.npy", folder / "mask.npy"
    np.save(image_path, image)
    np.save(mask_path, mask)
    name = f"Region, {side:,} × {side:,}"
    yield f"{name}: API", call(score_region, image, mask), None
    yield f"{name}: command", command("region", image_path, "--mask", mask_path), None


def cases(folder: Path, checks: list[str]) -> Iterator[Case]:
    yield "NML, 1,000,000 draws of 10 outcomes: API", call(complexity_bits, 10**6, 10), None
    for rows in (40, 100_000):
        yield from regression(folder, rows)
    for nodes in (2000, 100_000):
        yield from graph(folder, nodes, checks)
    for rows, width in ((1000, 8), (100_000, 20), (100_000, 37)):
        yield from network(folder, rows, width, checks)
    for side in (64, 1024):
        yield from region(folder, side)


def row(name: str, job: Job, peer_job: Job | None) -> Row:
    ours, theirs = fastest(job), peer_job and fastest(peer_job).seconds
    return name, *ours, theirs, theirs and theirs / ours.seconds


def report(options: Namespace, scratch: Path) -> None:
    print(f"\nnetworkx {nx.__version__} for graphs, pyAgrum {pyagrum.__version__} for networks.")
    warm_bytecode()
    checks: list[str] = []
    print_table("Task", COLUMNS, (row(*case) for case in cases(scratch, checks)))
    print("", *(f"- {check}" for check in checks), sep="\n")
