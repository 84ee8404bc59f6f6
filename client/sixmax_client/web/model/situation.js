/** @param {model.View} view */
export const seatIsFree = view => view.vacancies > 0;

/** A started tournament of one table hides its empty seats. @param {model.View} view */
export function seatsInUse(view) {
	const closed = view.started && view.rules.format !== "cash" && !view.rules.entrants;
	return [...Array(view.rules.seats ?? 0).keys()].filter(n => !closed || view.seats.has(n));
}

/** What the player has to do before being dealt another hand. @param {model.View} view */
export function playerMust(view) {
	const {me} = view;
	const cash = view.rules.format === "cash";
	if (!view.started || view.finished || view.lastHandCalled) return null;
	if (!me)
		return cash && view.hasControls(view.player) && !view.peopleIn.length ? "sit or end" : null;
	if (me.out || me.leaving) return null;
	if (me.rebuyBy) return "rebuy";
	if (cash && !(me.stack || me.ordered || (view.inHand && view.dealtIn(me)))) return "buy chips";
	return me.away && (me.stack || cash) ? "sit in" : null;
}

/** @param {model.View} view */
export function nextHandWaitsFor(view) {
	if (view.inHand || view.finished || !view.started) return null;
	const seats = [...view.seats.values()];
	if (seats.some(seat => seat.rebuyBy)) return "rebuys";
	if (view.rules.format !== "cash" || view.lastHandCalled) return null;
	const ready = seats.filter(seat => (seat.bot || seat.stack + seat.ordered) && !seat.away);
	if (ready.length < 2) return "two players";
	const onlyBots = ready.every(seat => seat.bot);
	return onlyBots && (view.openPeople || view.peopleIn.length) ? "a person" : null;
}
