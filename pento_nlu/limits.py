"""The sizes past which input is refused. Each is far above real use."""

MAX_WORDS = 500  # in one utterance
MAX_CHARACTERS = 20_000  # in one utterance
MAX_OBJECTS = 10_000  # in one scene
MAX_PIXELS = 80_000_000  # of one picture
MAX_NESTING = 50  # of brackets, trees and YAML
MAX_DEFINITION_BYTES = 8 << 20  # a domain, language or template file
MAX_MANIFEST_BYTES = 64 << 20  # the JSON inside a model or parser file
MAX_FILE_BYTES = 1 << 30  # any other file that is read whole; a model, unpacked
