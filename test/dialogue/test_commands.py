"""What is carried out, on the board of conftest.py with the gray W selected."""

import pytest


def table(text):
    return [tuple(map(str.strip, line.split("=>"))) for line in text.strip().splitlines()]


DESCRIPTIONS = table("""
    kindly fetch the blue plus => take blue-X
    the green zigzag has to go => delete green-Z
    i'd like the yellow hook turned anticlockwise => rotate yellow-L ccw
    give the blue cross a vertical flip => mirror blue-X vert
    take the orange bar off the board => delete orange-I
    take the wobbly blue cross => take blue-X
    take the leftmost green piece => take green-T
    take the cup in the second row => take lower
    take the piece in the top right corner => take blue-X
    take the second piece from the right in the top row => take upper
    take the last piece on the right in the top row => take blue-X
    take a green one as long as it's not the t => take green-Z
    you couldn't take the blue cross could you => take blue-X
    you couldn't take the blue cross =>
    take the piece squished in between the two yellow ones =>
    grab the piece snuggled under the green t => take yellow-L
    take the right hand green piece => take green-Z
    whatever ditch the blue cross => delete blue-X
    not the green t the green z take that => take green-Z
    top right corner grab it => take blue-X
    take the gray one on the target => take gray-V
    take the piece under the green t => take yellow-L
    take the cup left of the cross => take upper
    take the piece above the piece that is left of the snake => take gray-W
    take the piece closest to the gray v => take blue-F
    take the piece with the bar below it => take gray-W
    take the green piece that is not a t => take green-Z
    take the cup but not the one in the top row => take lower
    delete both cups => delete upper; delete lower
    delete all the yellow pieces except the l => delete yellow-P
    delete the green pieces except the t and the cross => delete green-Z
    out of the two cups i want the higher one => take upper
""")
PLACES = table("""
    put it in the top left corner => put gray-W bottom.0-0
    the cross goes in the middle of the bottom row => put blue-X bottom.1-2
    move the cross to row one column three => put blue-X bottom.2-0
    put the cross to the right of the blue f => put blue-X bottom.2-1
    put the cross in the middle row => put blue-X bottom.2-1
    if the top left corner is free put the cross there => put blue-X bottom.0-0
    if the top left corner is free take the cross =>
    if the centre is free put the cross there =>
    i'd like the cross to remain in the top left corner =>
    move the blue f up one => put blue-F bottom.1-0
    put the cup left of the cross in the top right of the target => put upper bottom.2-0
    put the piece below the t in the top right => put yellow-L bottom.2-0
""")
SEQUENCES = table("""
    take the cross and turn it left twice => take blue-X; rotate blue-X ccw; rotate blue-X ccw
    turn the bar left and the snake right => rotate orange-I ccw; rotate green-Z cw
    turn the bar and the snake left => rotate orange-I ccw; rotate green-Z ccw
    put the bar top left and the t top right => put orange-I bottom.0-0; put green-T bottom.2-0
    turn it right and then into the top left corner => rotate gray-W cw; put gray-W bottom.0-0
    take the cross but delete the bar first => delete orange-I; take blue-X
    delete the yellow ones but spare the l => delete yellow-P
    take a green one but don't take the t => take green-Z
    take the cross today and the bar tomorrow => take blue-X
    take the cross and the bar tomorrow =>
    clear the target except for the blue f => delete yellow-P; delete gray-V
    delete the cross and then the bar turn left / yes => delete blue-X; rotate orange-I ccw
    delete the cross because it's wrong and then take the bar => delete blue-X; take orange-I
    the card says delete the cross so please do that => delete blue-X
    the card says delete the cross =>
    turn the cross left and we lose the game so watch it =>
    get rid of the cross no no i need that one =>
    delete the cross but first turn it left => rotate blue-X ccw; delete blue-X
    before you take the bar delete the snake => delete green-Z
    before you take the bar delete the snake / yes => delete green-Z; take orange-I
    delete the cross and take the rightmost piece in the top row => delete blue-X; take upper
    turn it 180 degrees clockwise => rotate gray-W cw; rotate gray-W cw
""")
CONTEXT = table("""
    that right there =>
    that clockwise => rotate gray-W cw
    turn it left / again / the other way => rotate gray-W ccw; rotate gray-W ccw; rotate gray-W cw
    flip it sideways / undo that => mirror gray-W hor; mirror gray-W hor
    take the cross / beauty now bin it => take blue-X; delete blue-X
    take the cross / and into the top left corner with it => take blue-X; put blue-X bottom.0-0
    delete the cross / the same applies to the bar => delete blue-X; delete orange-I
    delete the upper cup / the other one too => delete upper; delete lower
    don't delete the cross / turn it left => rotate blue-X ccw
    don't delete the cross just turn it left => rotate blue-X ccw
    turn it left / thanks again / and the cross is nice / and this one => rotate gray-W ccw
    where is the bar / take it => take orange-I
    take both cups / delete them => take upper; take lower; delete upper; delete lower
    the snake is hideous delete it => delete green-Z
""")
REPAIRS = table("""
    take the the gr the green uh green t => take green-T
    take the yellow l no the p => take yellow-P
    take the upper cup sorry the other one => take lower
    take the cup at the top i mean the lower one => take lower
    take the piece below the cross no the green t => take yellow-L
    delete no wait take the cross => take blue-X
    turn it left er right rather => rotate gray-W cw
    turn it left sorry the other way => rotate gray-W cw
    put it top left no right => put gray-W bottom.2-0
    put it in row two no one column two => put gray-W bottom.1-0
    delete the cross no don't delete it just pick it up => take blue-X
    don't take the cross but the bar => take orange-I
    rather than deleting the cross turn it right => rotate blue-X cw
""")
GERMAN = table("""
    das kreuz passt nicht dreh es nach links => rotate blue-X ccw
    um den balken kümmern wir uns später nimm erst mal das kreuz => take blue-X
    das kreuz horizontal spiegeln ja => mirror blue-X hor
    du löschst ja das kreuz =>
    lösch das kreuz / beim balken das gleiche => delete blue-X; delete orange-I
    falls da ein grünes t liegt lösch es => delete green-T
    falls da ein rotes t liegt lösch es =>
    nachdem du das kreuz gelöscht hast nimm den balken => delete blue-X; take orange-I
    weder das kreuz noch der balken soll weg =>
    hol mir bitte das blaue kreuz => take blue-X
    die grüne schlange kann weg => delete green-Z
    könntest du das u unter dem kreuz senkrecht spiegeln => mirror lower vert
    leg den balken im zielfeld nach oben rechts => put orange-I bottom.2-0
    nicht das kreuz löschen sondern den balken => delete orange-I
    nicht das kreuz löschen den balken nehmen => take orange-I
    dreh das gruene t nach links äh nach rechts => rotate green-T cw
    lösch das kreuz nicht =>
    muss das kreuz weg =>
    hör auf das kreuz zu löschen =>
    das kreuz löschen und das t in die linke obere ecke => delete blue-X; put green-T bottom.0-0
    nimm das kreuz aber lösch vorher den balken => delete orange-I; take blue-X
    nimm das obere von den zwei grünen => take green-T
    lösch das kreuz das nehme ich zurück =>
    versuch das kreuz zu löschen => delete blue-X
    jetzt nicht das kreuz löschen =>
    das kreuz noch nicht löschen =>
    dreh es ach doch nicht nimm das kreuz => take blue-X
    das kreuz zu löschen ist eine schlechte idee =>
    leg das kreuz nicht im zielfeld nach oben links =>
    dreh das kreuz oben rechts =>
""")
NOT_MEANT = """
    do not touch the cross
    never ever delete the cross or the bar
    don't take uh delete the cross
    don't delete the cross and take the bar
    delete the cross no
    delete the cross oh forget it
    delete the cross don't delete it
    delete the cross or the bar
    delete the cross tomorrow
    delete the cross next to
    delete the
    delete
    delete everything
    delete all
    delete the cross is a bad idea
    delete the cross and the bar is fine
    delete the cross in a minute
    would you ever delete the cross
    before you delete the cross
    maybe delete the cross
    did you delete the cross
    should i delete the cross
    he wants you to delete the cross
    what if we deleted the cross
    i accidentally turned the cross left
    let me delete the cross
    gertrude delete the cross
    better not delete the cross
    maybe not take the cross
    delete the blue door
    delete the green corner
    take the cup on the left not left right
    delete the blue gizmoid
    delete the green cross
    delete the purple piece
    delete the piece above the cross
    delete the yellow piece next to the cross
    turn the cross top right
    turn it anti
    turn it ant clockwise
    right turn the cross
    turn it right now
    put the cross in the center
""".strip().splitlines()


@pytest.mark.parametrize(("text", "done"), DESCRIPTIONS + PLACES + SEQUENCES + CONTEXT + REPAIRS)
def test_english_is_carried_out_as_meant(talk, text, done):
    assert talk("gray-W").say(text).done == done


@pytest.mark.parametrize(("text", "done"), GERMAN)
def test_german_is_carried_out_as_meant(talk, text, done):
    assert talk("gray-W", "pentomino-de").say(text).done == done


@pytest.mark.parametrize("text", NOT_MEANT)
def test_what_was_not_clearly_asked_for_is_not_done(talk, text):
    assert talk("gray-W").say(text.strip()).done == ""
