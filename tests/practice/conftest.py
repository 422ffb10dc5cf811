from tests.support.shared_workers import shared_workers, worker_pool  # noqa: F401
