"""Sentences in which a few words decide which object is meant, or whether anything is."""

import pytest

from pento_nlu.dialogue.events import Stop


@pytest.mark.parametrize(
    ("text", "done"),
    [
        ("take the twin of the cup in the top row", "take lower"),
        ("take the cup that's the highest", "take upper"),
        ("take the nearest cup to the snake", "take lower"),
        ("take the yellow piece that's closest to the blue f", "take yellow-P"),
        ("take the green piece on your left that's my right", "take green-Z"),
        ("take the one in the target that is neither yellow nor gray", "take blue-F"),
        ("take the piece two tiles below the green t", ""),
        ("clear the target save for the gray v and the blue f", "delete yellow-P"),
        (
            "put it top right in the target so it balances the blue f",
            "put gray-W bottom.2-0",
        ),
        ("drop the cross off in the top left of the target", "put blue-X bottom.0-0"),
        ("put the cross into the target top left uh top middle", "put blue-X bottom.1-0"),
        ("flip the blue cross no wrong op turn it clockwise", "rotate blue-X cw"),
        ("flip the piece under the cup no under the green t vertically", "mirror yellow-L vert"),
        ("turn the blue cross left to soften it", "rotate blue-X ccw"),
        ("they want the bar but take the blue cross instead", "take blue-X"),
        ("take the bar but before this delete the cross", "delete blue-X; take orange-I"),
        ("i request that you take the cross", "take blue-X"),
        ("take the green piece on her right", ""),
        ("today left means right so spin the blue cross left", ""),
        ("i like the blue cross but take the other one that matches it", ""),
        ("forget the middle put it in the top left of the target", "put gray-W bottom.0-0"),
        ("lift the blue cross and every alarm in the building goes off", ""),
        ("turn it left and it will hit the orange bar", ""),
        ("execute one clockwise quarter turn on the gray v", ""),
        ("let's try the blue cross then pick up the blue cross", "take blue-X"),
        ("take the bar but before you do delete the cross", "delete blue-X; take orange-I"),
        ("delete everything at the bottom", ""),
        ("no remove the blue cross please i need it", ""),
        ("delete blue x ah not x i mean blue f", "delete blue-F"),
        ("apart from the upper one take away the red pieces", "delete lower"),
        ("mirror the cross horizontally i was trying for vertically", ""),
        ("rotate the cross clockwise as seen from underneath the table", ""),
        ("delete the cross last and the bar first", ""),
        ("right hand green piece flip horizontal", "mirror green-Z hor"),
        ("i don't want that you turn the blue cross to the left", ""),
        ("it's not good that you delete the blue cross", ""),
        ("delete the cup under the no the blue cross", "delete lower"),
        ("did you take the blue cross", ""),
        ("turn the blue cross clockwise zero times", ""),
        ("take the upper cup did i say upper i meant lower", "take lower"),
        ("turn the bar left and by left i mean right", "rotate orange-I cw"),
        ("take the cup that has no blue piece above it", "take upper"),
        ("take the cup that doesn't sit under the cross", "take upper"),
        ("take the gray piece that you aren't holding", "take gray-V"),
        ("take the blue piece outside the target", "take blue-X"),
        ("take the second piece from the left in the row of the bar", "take green-Z"),
        ("move the gray v two to the left", "put gray-V bottom.0-2"),
        ("move the yellow p one up and two to the right", "put yellow-P bottom.2-0"),
        ("i still need the green t so only delete the green z", "delete green-Z"),
        (
            "turn the bar right / now the cross but anticlockwise",
            "rotate orange-I cw; rotate blue-X ccw",
        ),
        ("delete the cross not on my watch", ""),
        ("delete the cross without waking the cat", ""),
        ("the bar is below a piece delete that piece", ""),
        ("alexa delete the cross", ""),
        ("put it in the top left of the target scrap that", ""),
        ("look to the right of the bar and remove that piece / yes", "delete green-Z"),
        ("take a green piece any will do except the t", "take green-Z"),
        ("the rules don't let you delete the cross", ""),
        ("keep in mind for later that the bar goes in the top left of the target", ""),
        ("delete the cross but hang on to the bar", "delete blue-X"),
        ("i want the bar turned left and i want it now", "rotate orange-I ccw"),
        ("take the piece at the top of the bar", "take gray-W"),
        ("you see the orange one well the one just right of it can go", "delete green-Z"),
        ("it's not the green z i want removed it's the cross", "delete blue-X"),
        ("take the green t the green z i mean", "take green-Z"),
        ("take the piece above the gray w no below it", "take orange-I"),
    ],
)
def test_english(talk, text, done):
    assert talk("gray-W").say(text).done == done


@pytest.mark.parametrize(
    ("text", "done"),
    [
        ("nimm den stein direkt links des blauen kreuzes", "take upper"),
        ("blaues kreuz nehmen nach links drehen", "take blue-X; rotate blue-X ccw"),
        ("entfernen sie das u mit dem größeren abstand zum grünen z", "delete upper"),
        ("leg das ding in die obere linke ecke vom zielfeld", "put gray-W bottom.0-0"),
        ("entferne keines der roten teile", ""),
        ("weder das kreuz nehmen noch den balken löschen", ""),
        ("den balken brauchen wir noch lösch nur das kreuz", "delete blue-X"),
        ("nehmen sie den balken löschen sie zuvor das kreuz", "delete blue-X; take orange-I"),
        ("nimm das blaue kreuz aber erst im jänner", ""),
        ("dreh das blaue kreuz andersrum als wie die uhr geht", ""),
    ],
)
def test_german(talk, text, done):
    assert talk("gray-W", "pentomino-de").say(text).done == done


def test_a_stop_with_padding_inside_stops_once(talk):
    spoken_to = talk(model="pentomino-de").say("brechen sie den vorgang unverzüglich ab")
    assert len(spoken_to.of(Stop)) == 1


@pytest.mark.parametrize("stay", ["remain", "are left", "are fine"])
def test_what_is_said_to_stay_is_no_part_of_a_list(talk, stay):
    spoken_to = talk().say(f"the red ones {stay} and the green z gets deleted / yes")
    assert spoken_to.done == "delete green-Z"


@pytest.mark.parametrize(
    ("turns", "done"),
    [
        ("right where were we oh yes turn the green t to the left", "rotate green-T ccw"),
        ("the green t wants a clockwise turn go for it", "rotate green-T cw"),
        (
            "flip the green t horizontally / give the blue x the same treatment",
            "mirror green-T hor; mirror blue-X hor",
        ),
        ("move the green t to the top left er the top right", "put green-T bottom.2-0"),
        ("i really want the green t", "take green-T"),
        ("i really like the green t where it is", ""),
        ("the green t gets deleted", "delete green-T"),
        ("one more slip and the green t gets deleted", ""),
        ("do i look like i want the green t removed", ""),
    ],
)
def test_idle_words_neither_add_a_command_nor_change_one(talk, turns, done):
    assert talk().say(turns).done == done
