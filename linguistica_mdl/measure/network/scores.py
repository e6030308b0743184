"""Each row's log-loss under a network and under the unconnected model."""

from dataclasses import dataclass

from linguistica_mdl.errors import InputError
from linguistica_mdl.measure.arrays import Floats


@dataclass(frozen=True, eq=False)
class RowScores:
    """Log-losses in bits, one for each row. Neither includes the cost of a model."""

    network_bits: Floats
    unconnected_bits: Floats

    @property
    def gain_bits(self) -> Floats:
        """The information gain: what the arcs save on each row. It can be negative."""
        return self.unconnected_bits - self.network_bits

    @property
    def compression(self) -> Floats:
        """The gain as a share of the unconnected log-loss."""
        if not (self.unconnected_bits > 0).all():
            raise InputError("a row costs 0 bits unconnected, so it has no compression")
        return self.gain_bits / self.unconnected_bits

    @property
    def columns(self) -> dict[str, Floats]:
        names = ("network_bits", "unconnected_bits", "gain_bits", "compression")
        return {name: getattr(self, name) for name in names}

    @property
    def summary(self) -> dict[str, dict[str, float]]:
        """Statistics of each column. The means of the log-losses are the two entropies."""
        return {
            name: {
                "mean": float(values.mean()),
                "deviation": float(values.std(ddof=min(1, len(values) - 1))),
                "minimum": float(values.min()),
                "maximum": float(values.max()),
            }
            for name, values in self.columns.items()
        }
