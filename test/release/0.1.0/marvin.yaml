# A language file.
extends: en
words:
  filler: [marvin]
  verb:
    get: [yoink]
replies:
  accepted: On it.
