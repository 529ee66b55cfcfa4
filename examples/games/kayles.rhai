// Kayles: knock down one pin, or two that stand side by side. Whoever knocks down the last wins.
//
//     tollens game solve examples/games/kayles.rhai pins=12

// A constant is a parameter.
const PINS = 8;

// A position says whether each pin is standing.
fn initial_position() {
    let pins = [];
    pins.pad(PINS, true);
    pins
}

// A move lists the pins that fall, counted from 1.
fn generate_moves(pins) {
    let moves = [];
    for (standing, index) in pins {
        if standing {
            moves.push([index + 1]);
            if pins.get(index + 1) == true {
                moves.push([index + 1, index + 2]);
            }
        }
    }
    moves
}

fn do_move(pins, fallen) {
    for pin in fallen {
        pins[pin - 1] = false;
    }
    pins
}

// How the game has ended, for the player who would move next.
fn primitive(pins) {
    if true in pins { "undecided" } else { "lose" }
}

// The rest is optional.

fn is_impartial() {
    true
}

fn draw(pins) {
    let row = "";
    for (standing, index) in pins {
        row += if standing { `${index + 1} ` } else { ". " };
    }
    row
}
