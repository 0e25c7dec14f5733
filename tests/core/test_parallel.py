import threading

import pytest

from qgis_clustering.core.base.parallel import each_on_threads


def test_cancel_does_not_wait_for_a_long_task():
    released, finished = threading.Event(), []

    def cancel(done):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        each_on_threads(lambda _: finished.append(released.wait(30)), [0], cancel)
    assert not finished
    released.set()
