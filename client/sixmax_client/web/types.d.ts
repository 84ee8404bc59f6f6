// Names for the page's JSDoc. They are here because this file is not served.

type TableView = model.View;
type Seat = model.Seat;
type Choices = import("./play/choices.js").Choices;
type Game = import("./play/game.js").Game;
type KeptHands = import("./play/kept-hands.js").KeptHands;
type Session = import("./play/session.js").Session;
type Sizing = import("./play/sizing.js").Sizing;
type Controls = import("./ui/controls.js").Controls;
type Panel = import("./ui/panel.js").Panel;

type Child = Node | string | null | undefined | false;

/** Of the log. A secret one has the player's own cards. */
interface Line {
	text: string;
	tone: string;
	secret?: boolean;
}

type Listener = (event: wire.TableEvent, lines: Line[]) => void;

/** A button. */
interface Offer {
	label: string[];
	run(): void;
	colour?: string;
	pressed?: boolean;
}

type Offers = (Offer | null | false)[];

/** What the controls say and offer. */
interface Prompt {
	title?: string;
	text?: string;
	main?: Offers;
	small?: Offers;
}

type Tournament = import("./tournament/tournament.js").Tournament;
type TournamentGame = import("./tournament/game.js").TournamentGame;
type TournamentView = import("./tournament/view.js").TournamentView;
type Entrant = import("./tournament/field.js").Entrant;

/** What the banner says, and once it has been seen, until when. */
interface Headline {
	title: string;
	text: string;
	until?: number;
}
