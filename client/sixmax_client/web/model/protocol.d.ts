// The wire as JSON, which docs/reference/protocol.md describes. A test holds it to Python's structs.

export as namespace wire;

/** A rank and a suit, such as "Td". */
export type Card = string;
/** Null for each card that is face down. */
export type Holding = (Card | null)[];
export type Base64 = string;
export type Speed = "slow" | "normal" | "fast" | "instant";
export type Ante = "each" | "big_blind";
export type Tiebreak = "split" | "suit";
export type Bubble = "ahead" | "on" | "burst";
export type Move = "fold" | "check" | "call" | "raise";

export interface TableRules {
	game: string;
	format: "cash" | "match" | "tournament";
	seats: number;
	stack: number;
	action_ms: number;
	time_bank_ms: number;
	level_ms: number;
	level_hands: number;
	match_hands: number;
	prizes: number[];
	ante: Ante;
	blinds: Blinds[];
	rebuys: number;
	rebuy_levels: number;
	buy_in: [number, number] | null;
	tiebreak: Tiebreak;
	clock: boolean;
	entrants: number;
	late_levels: number;
	reentries: number;
	break_levels: number;
	break_ms: number;
	suggest_prizes: boolean;
}

export interface Blinds {
	small: number;
	big: number;
	ante: number;
}

export interface Entrant {
	seat: number;
	player: number;
	name: string;
	stack: number;
	bot: string | null;
}

export interface Level {
	number: number;
	next_blinds: Blinds;
	ends_at: number | null;
	last_hand: number | null;
}

export interface Legal {
	to_call: number;
	high_bet: number;
	raise_range: [number, number] | null;
	no_raise: "no_rival" | "not_reopened" | "short_stack" | null;
}

export interface Pot {
	amount: number;
	seats: number[];
}

export interface Share {
	seat: number;
	amount: number;
	best: Card[];
}

export interface TableInfo {
	table: number;
	host: string | null;
	game: string;
	format: string;
	blinds: Blinds;
	seats: number;
	taken: number;
	free: number;
	started: boolean;
	entrants: number;
	entered: number;
}

export interface Entry {
	n: number;
	at: number;
	event: TableEvent;
}

export interface TableOpened {
	type: "table_opened";
	rules: TableRules;
	speed: Speed;
	seeded: boolean;
	game_id: string;
	sealed: boolean;
	hosted: boolean;
	open_people: number;
	open_bots: number;
	paced: boolean;
	rematch: boolean;
}

export interface ButtonDrawn {
	type: "button_drawn";
	cards: [number, Card][];
	button: number;
}

export interface HandStarted {
	type: "hand_started";
	hand: number;
	game: string;
	players: Entrant[];
	button: number;
	small_blind_seat: number;
	big_blind_seat: number;
	blinds: Blinds;
	ante: Ante;
	level: Level;
	tiebreak: Tiebreak;
	prizes: number[];
	table: number;
	field_stacks: number[];
}

export interface TurnStarted {
	type: "turn_started";
	turn: number;
	seat: number;
	legal: Legal;
	clock_ms: number;
	bank_ms: number;
	draw: boolean;
}

export interface DeckSealed {
	type: "deck_sealed";
	hashes: Base64;
}

export interface Posted {
	type: "posted";
	seat: number;
	kind: "ante" | "big_blind" | "post" | "small_blind" | "straddle";
	amount: number;
	all_in: boolean;
}

export interface HoleDealt {
	type: "hole_dealt";
	seat: number;
	player: number;
	cards: Holding;
	salts: Base64[];
}

export interface Acted {
	type: "acted";
	seat: number;
	move: "bet" | "call" | "check" | "fold" | "raise";
	paid: number;
	total: number;
	all_in: boolean;
	timed_out: boolean;
	away: boolean;
}

export interface BetReturned {
	type: "bet_returned";
	seat: number;
	amount: number;
}

export interface BetsCollected {
	type: "bets_collected";
	pots: Pot[];
}

export interface BoardDealt {
	type: "board_dealt";
	street: string;
	cards: Card[];
	salts: Base64[];
}

export interface DrawStarted {
	type: "draw_started";
}

export interface Discarded {
	type: "discarded";
	seat: number;
	player: number;
	cards: Holding;
	timed_out: boolean;
	away: boolean;
}

export interface Reshuffled {
	type: "reshuffled";
	count: number;
	hashes: Base64;
}

export interface Drew {
	type: "drew";
	seat: number;
	player: number;
	cards: Holding;
	salts: Base64[];
}

export interface Shown {
	type: "shown";
	seat: number;
	cards: Card[];
	voluntary: boolean;
	salts: Base64[];
}

export interface Mucked {
	type: "mucked";
	seat: number;
}

export interface PotAwarded {
	type: "pot_awarded";
	pot: number;
	amount: number;
	shares: Share[];
	hand_name: string | null;
}

export interface HandEnded {
	type: "hand_ended";
	stacks: number[];
}

export interface PlayerOut {
	type: "player_out";
	seat: number;
	place: number;
}

export interface GameEnded {
	type: "game_ended";
	winner: number | null;
}

export interface PlayerSeated {
	type: "player_seated";
	seat: number;
	player: number;
	name: string;
	stack: number;
	bot: string | null;
	bank_ms?: number | null;
	away?: boolean;
	connected?: boolean;
}

export interface HostChanged {
	type: "host_changed";
	player: number | null;
}

export interface PresenceChanged {
	type: "presence_changed";
	seat: number;
	connected: boolean;
}

export interface WatcherJoined {
	type: "watcher_joined";
	player: number;
	name: string;
}

export interface WatcherLeft {
	type: "watcher_left";
	player: number;
	name: string;
}

export interface Said {
	type: "said";
	player: number;
	name: string;
	text: string;
}

export interface Kicked {
	type: "kicked";
	player: number;
	name: string;
	banned: boolean;
}

export interface Leaving {
	type: "leaving";
	seat: number;
}

export interface PlayerLeft {
	type: "player_left";
	seat: number;
	player: number;
	name: string;
	chips: number;
}

export interface ChipsOrdered {
	type: "chips_ordered";
	seat: number;
	amount: number;
}

export interface ChipsAdded {
	type: "chips_added";
	seat: number;
	amount: number;
}

export interface RebuyOffered {
	type: "rebuy_offered";
	seat: number;
	clock_ms: number;
}

export interface RebuyDeclined {
	type: "rebuy_declined";
	seat: number;
}

export interface LastHandCalled {
	type: "last_hand_called";
}

export interface Revealed {
	type: "revealed";
	seat: number;
	cards: Card[];
	salts: Base64[];
}

export interface Hinted {
	type: "hinted";
	seat: number;
}

export interface Restaged {
	type: "restaged";
	guessed: number[];
	same_cards: number;
	stand_ins: number[];
	places: number;
}

export interface RevealChanged {
	type: "reveal_changed";
	reveal: boolean;
}

export interface PauseChanged {
	type: "pause_changed";
	paused: boolean;
}

export interface ClockChanged {
	type: "clock_changed";
	clock: boolean;
}

export interface SpeedChanged {
	type: "speed_changed";
	speed: Speed;
}

export interface AwayChanged {
	type: "away_changed";
	seat: number;
	away: boolean;
}

export interface Skipped {
	type: "skipped";
	seat: number;
}

export interface Registered {
	type: "registered";
	player: number;
	name: string;
	stack: number;
	bot: string | null;
}

export interface Unregistered {
	type: "unregistered";
	player: number;
	name: string;
}

export interface StatusChanged {
	type: "status_changed";
	player: number;
	connected: boolean;
	away: boolean;
	leaving: boolean;
}

export interface TournamentStarted {
	type: "tournament_started";
}

export interface PrizesChanged {
	type: "prizes_changed";
	prizes: number[];
}

export interface LevelStarted {
	type: "level_started";
	level: Level;
	blinds: Blinds;
}

export interface BreakStarted {
	type: "break_started";
	ends_at: number;
}

export interface RegistrationClosed {
	type: "registration_closed";
}

export interface Moved {
	type: "moved";
	player: number;
	table: number;
	seat: number;
	reason: "balance" | "break" | "draw" | "final" | "late";
	origin: number;
}

export interface StacksCounted {
	type: "stacks_counted";
	table: number;
	stacks: [number, number][];
}

export interface Eliminated {
	type: "eliminated";
	player: number;
	place: number;
}

export interface BubbleChanged {
	type: "bubble_changed";
	bubble: Bubble;
}

export interface FinalTableReached {
	type: "final_table_reached";
}

export interface SkippedToResult {
	type: "skipped_to_result";
}

export interface TableShown {
	type: "table_shown";
	player: number;
	table: number;
	latest: number;
}

export interface Hidden {
	type: "hidden";
}

export type TableEvent =
	| TableOpened
	| ButtonDrawn
	| HandStarted
	| TurnStarted
	| DeckSealed
	| Posted
	| HoleDealt
	| Acted
	| BetReturned
	| BetsCollected
	| BoardDealt
	| DrawStarted
	| Discarded
	| Reshuffled
	| Drew
	| Shown
	| Mucked
	| PotAwarded
	| HandEnded
	| PlayerOut
	| GameEnded
	| PlayerSeated
	| HostChanged
	| PresenceChanged
	| WatcherJoined
	| WatcherLeft
	| Said
	| Kicked
	| Leaving
	| PlayerLeft
	| ChipsOrdered
	| ChipsAdded
	| RebuyOffered
	| RebuyDeclined
	| LastHandCalled
	| Revealed
	| Hinted
	| Restaged
	| RevealChanged
	| PauseChanged
	| SpeedChanged
	| ClockChanged
	| AwayChanged
	| Skipped
	| Registered
	| Unregistered
	| StatusChanged
	| TournamentStarted
	| PrizesChanged
	| LevelStarted
	| BreakStarted
	| RegistrationClosed
	| Moved
	| StacksCounted
	| Eliminated
	| BubbleChanged
	| FinalTableReached
	| SkippedToResult
	| TableShown
	| Hidden;

export interface Welcome {
	type: "welcome";
	version: number;
	table: number;
	player: number;
	seat: number | null;
	token: string;
	latest: number;
	addresses: string[];
	rewound: boolean;
	game_id: string;
}

export interface Tables {
	type: "tables";
	tables: TableInfo[];
	locked: boolean;
}

export interface Events {
	type: "events";
	entries: Entry[];
	now: number;
	more: boolean;
}

export interface Refusal {
	type: "refusal";
	code: string;
	reason: string;
}

export interface Stalled {
	type: "stalled";
	reason: string | null;
}

export interface Pong {
	type: "pong";
}

export interface RematchAsked {
	type: "rematch_asked";
	names: string[];
	host_gone: boolean;
}

export type ServerMessage = Welcome | Tables | Events | Refusal | Stalled | Pong | RematchAsked;

export interface Join {
	type: "join";
	version: number;
	name?: string;
	token?: string | null;
	table?: number | null;
	bot?: string | null;
	hold?: boolean;
	since?: number;
	password?: string | null;
	watch?: boolean;
	buy_in?: number | null;
	games?: string[];
	since_at?: number | null;
	game_id?: string | null;
	rematch?: boolean;
	many_tables?: boolean;
}

export interface ListTables {
	type: "list_tables";
	version: number;
}

export interface Ping {
	type: "ping";
}

export interface Fault {
	type: "fault";
	kind: "error" | "exit" | "illegal" | "note" | "print" | "timeout";
	count?: number;
	hand?: number;
	cause?: string;
	text?: string;
	event?: number;
	note?: string;
}

export interface Act {
	type: "act";
	turn: number;
	move: Move;
	to?: number;
}

export interface Discard {
	type: "discard";
	turn: number;
	cards: Card[];
}

export interface SitOut {
	type: "sit_out";
	away: boolean;
}

export interface Show {
	type: "show";
	hand: number;
}

export interface Skip {
	type: "skip";
	hand: number;
}

export interface Leave {
	type: "leave";
}

export interface AddChips {
	type: "add_chips";
	amount: number;
}

export interface Rebuy {
	type: "rebuy";
	accept: boolean;
}

export interface Pause {
	type: "pause";
	paused: boolean;
}

export interface SetClock {
	type: "set_clock";
	clock: boolean;
}

export interface SetSpeed {
	type: "set_speed";
	speed: Speed;
}

export interface StartGame {
	type: "start_game";
	fill?: boolean;
}

export interface SeatBot {
	type: "seat_bot";
	style: string;
}

export interface Kick {
	type: "kick";
	player: number;
	ban?: boolean;
}

export interface EndGame {
	type: "end_game";
}

export interface TakeHint {
	type: "take_hint";
	hand: number;
}

export interface Reveal {
	type: "reveal";
	reveal: boolean;
}

export interface Chat {
	type: "chat";
	text: string;
}

export interface TakeSeat {
	type: "take_seat";
	buy_in?: number | null;
	seat?: number | null;
}

export interface Rematch {
	type: "rematch";
}

export interface WatchTable {
	type: "watch_table";
	table: number;
}

export interface EndBreak {
	type: "end_break";
}

export interface SkipToResult {
	type: "skip_to_result";
}

export type ClientMessage =
	| Join
	| ListTables
	| Ping
	| Fault
	| Act
	| Discard
	| SitOut
	| Show
	| Skip
	| Leave
	| AddChips
	| Rebuy
	| Pause
	| SetSpeed
	| SetClock
	| StartGame
	| SeatBot
	| Kick
	| EndGame
	| TakeHint
	| Reveal
	| Chat
	| TakeSeat
	| WatchTable
	| EndBreak
	| SkipToResult
	| Rematch;
