// What the page fetches once its game turns out to be a tournament of many tables.

export {TournamentGame} from "./game.js";
