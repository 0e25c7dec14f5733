"""What a user does in the desktop's windows."""

from qgis.core import QgsApplication, QgsProject
from qgis.PyQt.QtCore import QCoreApplication, QEvent, QEventLoop, QTimer
from qgis.PyQt.QtWidgets import QComboBox, QDoubleSpinBox, QSpinBox, QTextEdit

from ..support import plain


def settle(milliseconds=0):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def photograph(window, name):
    settle()
    assert window.grab().save(f"{name}.png")


def close(window):
    window.close()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def loaded(name):
    """The layers that show the output of that name."""
    return [layer for layer in QgsProject.instance().mapLayers().values() if layer.name().partition(":")[0] == name]


class Dialog:
    """A tool's dialog, as the toolbox opens it."""

    def __init__(self, tool, **values):
        from processing.gui.AlgorithmDialog import AlgorithmDialog
        from qgis.utils import iface

        algorithm = QgsApplication.processingRegistry().createAlgorithmById(f"clustering:{tool}")
        self.window = AlgorithmDialog(algorithm, parent=iface.mainWindow())
        self.window.resize(1000, 720)
        self.window.show()
        self.window.setParameters(values)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        close(self.window)

    def value(self, parameter):
        return plain(self.window.mainWidget().wrappers[parameter].parameterValue())

    def control(self, parameter, kinds):
        widget = self.window.mainWidget().wrappers[parameter].wrappedWidget()
        return widget if isinstance(widget, kinds) else widget.findChild(kinds)

    def number(self, parameter):
        return self.control(parameter, (QSpinBox, QDoubleSpinBox))

    def choose(self, parameter, text):
        box = self.control(parameter, QComboBox)
        box.setCurrentIndex([box.itemText(row).lower() for row in range(box.count())].index(text))

    def log(self):
        return self.window.findChild(QTextEdit, "txtLog").toPlainText()

    def run(self):
        """Press Run, and wait for the results."""
        loop, outcome = QEventLoop(), []
        self.window.showParameters()
        self.window.algorithmFinished.connect(lambda *signal: (outcome.extend(signal), loop.quit()))
        self.window.runButton().click()
        if not outcome:
            assert not self.window.runButton().isEnabled(), "the run did not start"
            loop.exec()
        assert outcome[0], self.log()
        return outcome[1]
