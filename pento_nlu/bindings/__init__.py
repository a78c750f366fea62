"""An action's `ros` entry: the topic, service or action that carries it out, and with what.

Everything that can be wrong with an entry is found when it is read, by file and line. What is
read is a function from a command to a message. Sending that is left to the bindings node.
"""

from pento_nlu.bindings.binding import Binding, Channel, Kind, choose, read_bindings
from pento_nlu.bindings.variables import Inputs

__all__ = ["Binding", "Channel", "Inputs", "Kind", "choose", "read_bindings"]
