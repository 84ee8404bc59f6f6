import {between} from "../model/view.js";

/** During a hand, it is about the next hand of a player who was not dealt in.
 * @param {TournamentView} view */
export function nextHandWaitsFor(view) {
	const {field, hand, me} = view;
	if (view.finished || !view.started) return null;
	if (view.inHand) {
		if (!(hand && me) || view.dealtIn(me)) return null;
		// Nobody comes in between the next button and small blind, if three can play without them.
		const skipped = (seat = 0) => between(hand.small_blind_seat, seat, hand.big_blind_seat);
		const dealt = [...view.seats.keys()].filter(seat => !skipped(seat));
		return skipped(me.number) && dealt.length > 2 ? "the button" : "this hand";
	}
	if (field.breakUntil) return "the break";
	const counts = [...field.tables.values()].map(seats => seats.length);
	if (counts.length < 2) return counts[0] === 1 ? "re-entry" : null;
	const fitAtOne = counts.reduce((a, b) => a + b) <= view.rules.seats;
	if (view.seats.size < Math.max(...counts) - 1 || fitAtOne) return "players";
	return field.handForHand ? "other tables" : null;
}
