"""What a row was meant to say, as a message."""

from typing import Any

from std_msgs.msg import Header

import pento_nlu.msg as msg
from pento_nlu.corpus import Row
from pento_nlu.messages.writing import command_to_msg


def gold_to_msg(row: Row, header: Header) -> Any:
    return msg.Gold(
        header=header,
        id=row.id,
        text=row.text,
        command=command_to_msg(row.gold, header),
        speaker=row.speaker or "",
        dialogue=row.dialogue or "",
    )
