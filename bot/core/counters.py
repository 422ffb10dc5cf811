"""Running totals since start-up, for a host's metrics."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Counters:
    requests: Counter[str] = field(default_factory=Counter)
    """By outcome: done, refused, limited, busy, repeated or failed."""
    first_response_seconds: float = 0
    deferred: int = 0
