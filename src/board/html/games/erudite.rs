//! Erudite's board: the rack, the word being built, and the two bonuses.

use maud::{Markup, html};

use super::{Board, Seen, keypad};
use crate::board::html::icons::Icon;
use crate::board::html::parts::{Field, one_field_form, opener, panel, tiles};
use crate::rules::Seat;
use crate::rules::erudite::{Ending, Hand, View};

pub fn board(seen: &Seen, view: &View) -> Board {
    let page = seen.page;
    let tally = html! { (say!(page, "web-bank", bank: view.bank)) };
    if let Some(ending) = view.ending {
        let reason = match ending {
            Ending::Skipped => Some("erudite-all-skipped"),
            Ending::Stalled => Some("erudite-stalled"),
            Ending::Resigned => Some("erudite-resigned"),
            Ending::Stopped => None,
        };
        let content = html! {
            @if let Some(id) = reason { p { (say!(page, id)) } }
            @if view.clogged && !seen.you.is_empty() { p.advice { (say!(page, "web-erudite-clogged")) } }
        };
        return Board { tally, content, ..Board::default() };
    }
    let Some((seat, hand)) = featured_seat(seen).and_then(|it| Some((it, view.hands.get(it)?)))
    else {
        return Board { tally, ..Board::default() };
    };
    if !seen.is_playing() {
        return Board { tally, content: tiles(hand.rack), ..Board::default() };
    }
    let label = say!(page, "web-your-word");
    let field = Field { id: "word", label: &label, ..Field::default() };
    let content = html! {
        (keypad::entry(page, field, &say!(page, "web-play-word"), seen.can_move()))
        #rack.rack role="group" aria-label=(say!(page, "web-your-tiles")) lang=(view.language.code()) {
            @for &tile in hand.rack.iter() {
                button.tile.double[view.chain == Some(tile)] data-tile=(tile) { (tile) }
            }
        }
        p #advice.advice { (advice(seen, view, seat)) }
    };
    Board { tally, content, actions: actions(seen, view, seat, hand), ..Board::default() }
}

/// The seat whose rack is large: the reader's own, or else the one on turn.
fn featured_seat(seen: &Seen) -> Option<Seat> {
    let on_turn = seen.state.turn?;
    Some(if seen.you.contains(on_turn) {
        on_turn
    } else {
        seen.you.after(on_turn).unwrap_or(on_turn)
    })
}

/// A player's rack in small, beside their score.
pub fn open_rack(seen: &Seen, view: &View, seat: Seat) -> Markup {
    let hand = view.hands.get(seat).filter(|hand| !hand.left && !hand.rack.is_empty());
    html! { @if let Some(hand) = hand.filter(|_| !seen.is_over()) { (tiles(hand.rack)) } }
}

fn advice(seen: &Seen, view: &View, seat: Seat) -> Markup {
    let page = seen.page;
    let stalling = view.stall_turns.filter(|&turns| turns as usize <= view.hands.len());
    html! {
        @match view.chain {
            Some(letter) => (say!(page, "erudite-chain", letter: letter.to_string())),
            None if view.stuck.contains(seat) => (say!(page, "web-erudite-stuck")),
            None => (say!(page, "web-erudite-advice")),
        }
        @if view.lesson_racks.contains(seat) { " " strong { (say!(page, "erudite-lesson-rack")) } }
        @if view.skip_ends {
            " " strong { (say!(page, "game-skip-ends")) }
        } @else if let Some(turns) = stalling {
            " " strong { (say!(page, "erudite-stalling", turns: turns)) }
        }
    }
}

fn actions(seen: &Seen, view: &View, seat: Seat, hand: &Hand) -> Markup {
    let page = seen.page;
    let (swap, friend) = (say!(page, "web-swap"), say!(page, "web-friend"));
    let (add, word) = (say!(page, "web-add"), say!(page, "web-add-field"));
    let bonus = |icon: Icon, label: &str, id: &str, usable: bool| {
        html! {
            button data-open=(id) aria-haspopup="dialog" disabled[!usable] { (icon) (label) }
        }
    };
    let can_swap = seen.can_move() && hand.swap && view.bank > 0;
    let can_trade = seen.can_move() && hand.friend;
    let add_form = html! {
        p { (say!(page, "web-add-note")) }
        (one_field_form("/add", Field { id: "new-word", label: &word, ..Field::default() }, &say!(page, "web-propose")))
    };
    html! {
        (seen.move_button(Icon::Skip, "web-skip", "/skip"))
        (bonus(Icon::Again, &swap, "swap", can_swap))
        (bonus(Icon::Swap, &friend, "friend", can_trade))
        (opener(Icon::Plus, &add, "add"))
        (seen.hint_button())
        (panel("add", &add, add_form))
        @if can_swap { (panel("swap", &swap, swap_form(seen, hand))) }
        @if can_trade { (panel("friend", &friend, trade_form(seen, view, seat, hand))) }
    }
}

fn swap_form(seen: &Seen, hand: &Hand) -> Markup {
    html! {
        form.stack data-line="/swap" {
            fieldset.rack {
                legend { (say!(seen.page, "web-swap-note")) }
                @for tile in hand.rack.iter() { label.tile { input type="checkbox" value=(tile); (tile) } }
            }
            button.primary { (say!(seen.page, "web-swap-tiles")) }
        }
    }
}

fn trade_form(seen: &Seen, view: &View, own: Seat, hand: &Hand) -> Markup {
    let page = seen.page;
    let others = view.hands.iter().enumerate().filter(|(seat, hand)| *seat != own && !hand.left);
    html! {
        form.stack data-line="/friend" {
            fieldset.rack {
                legend { (say!(page, "web-friend-give")) }
                @for tile in hand.rack.iter() {
                    label.tile { input type="radio" name="give" value=(tile) required; (tile) }
                }
            }
            @for (seat, theirs) in others {
                fieldset.rack {
                    legend { (say!(page, "web-friend-take", name: seen.name(seat))) }
                    @for tile in theirs.rack.iter() {
                        label.tile { input type="radio" name="take" value={ (seat + 1) " " (tile) } required; (tile) }
                    }
                }
            }
            button.primary { (say!(page, "web-trade")) }
        }
    }
}
