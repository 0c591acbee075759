// The calls that the stand-in imitates. `npx tsc` holds each path, parameter, media type and answer here against
// Lichess's own description of its API, from npm's @lichess-org/types.

/** @import { components, paths } from "@lichess-org/types" */
/** @typedef {components["schemas"]} Schemas */

/**
 * @typedef {object} Tournament what a test says about one
 * @property {"arena" | "swiss"} kind
 * @property {string} id
 * @property {string} team
 * @property {string} name
 * @property {string} startsAt
 * @property {Schemas["SwissStatus"]} status
 * @property {Schemas["VariantKey"]} variant
 * @property {Game[]} games in the order of play
 */

/**
 * @typedef {object} Game
 * @property {string} white
 * @property {string} black
 * @property {Schemas["GameStatusName"]} status
 * @property {Schemas["GameColor"]} [winner]
 * @property {Schemas["VariantKey"]} [variant]
 */

/**
 * @template {keyof paths} Path
 * @typedef {paths[Path] extends { get: { responses: { 200: { content: infer Content } } } } ? Content : never} Answers
 */

/**
 * @template {keyof paths} Path
 * @typedef {paths[Path] extends { get: { parameters: { query?: infer Query } } } ? NonNullable<Query> : never} Query
 */

/**
 * @typedef {object} Call
 * @property {string} path
 * @property {string} mediaType
 * @property {Partial<Record<string, RegExp>>} query the parameters that are imitated, with the values that they may have
 * @property {(all: Tournament[], id: string) => unknown[] | undefined} records nothing for an unknown id
 */

const CLOCK = { limit: 180, increment: 2 };
const ARENA_STATUS = /** @type {const} */ ({ created: 10, started: 20, finished: 30 });
const MINUTE_MS = 60_000;

/**
 * @template {keyof paths} Path
 * @template {keyof Answers<Path> & string} MediaType
 * @param {Path} path
 * @param {MediaType} mediaType
 * @param {{ [Name in keyof Query<Path>]?: RegExp }} query
 * @param {(all: Tournament[], id: string) => Answers<Path>[MediaType][] | undefined} records
 * @returns {Call}
 */
const call = (path, mediaType, query, records) => ({ path, mediaType, query, records });

/** @param {Tournament} tournament */
function results({ games }) {
  const wins = (/** @type {string} */ color) => games.filter(({ winner }) => winner === color).length;
  const draws = games.filter(({ status }) => status === "draw").length;
  return { games: games.length, whiteWins: wins("white"), blackWins: wins("black"), draws, averageRating: 2345 };
}

/** @type {(tournament: Tournament) => Schemas["ArenaTournamentFull"]} */
function arena(tournament) {
  const { id, name, startsAt, variant, status } = tournament;
  const always = { id, fullName: name, startsAt, variant, clock: CLOCK, nbPlayers: 3 };
  if (status === "created") return { ...always, secondsToStart: 600 };
  if (status === "started") return { ...always, secondsToFinish: 600 };
  return { ...always, isFinished: true, stats: { ...results(tournament), moves: 200, berserks: 0 } };
}

/** @type {(tournament: Tournament) => Schemas["ArenaTournament"]} */
const listedArena = ({ id, name, startsAt, variant, status }) => ({
  id,
  createdBy: "irene_v",
  system: "arena",
  minutes: 60,
  clock: CLOCK,
  rated: true,
  fullName: name,
  nbPlayers: 3,
  variant: { key: variant, name: variant },
  startsAt: Date.parse(startsAt),
  finishesAt: Date.parse(startsAt) + 60 * MINUTE_MS,
  status: ARENA_STATUS[status],
  perf: { key: "blitz", name: "Blitz", position: 1 },
});

/** @type {(tournament: Tournament) => Schemas["SwissTournament"]} */
const swiss = (tournament) => ({
  id: tournament.id,
  createdBy: "irene_v",
  startsAt: tournament.startsAt,
  name: tournament.name,
  clock: CLOCK,
  variant: tournament.variant,
  round: 3,
  nbRounds: 3,
  nbPlayers: 3,
  nbOngoing: 0,
  status: tournament.status,
  stats: tournament.status === "finished" ? { ...results(tournament), byes: 0, absences: 0 } : undefined,
  rated: true,
  verdicts: { accepted: true, list: [] },
});

/** @type {(name: string) => Schemas["GamePlayerUser"]} */
const player = (name) => ({ user: { id: name.toLowerCase(), name }, rating: 2345 });

/** @type {(tournament: Tournament) => Schemas["GameJson"][]} */
function games(tournament) {
  /** @type {(game: Game, at: number) => Schemas["GameJson"]} */
  const described = (game, at) => ({
    id: `${tournament.id.slice(2)}g${at}`,
    rated: true,
    variant: game.variant ?? tournament.variant,
    speed: "blitz",
    perf: "blitz",
    createdAt: Date.parse(tournament.startsAt) + at * 10 * MINUTE_MS,
    lastMoveAt: Date.parse(tournament.startsAt) + (at * 10 + 5) * MINUTE_MS,
    status: game.status,
    winner: game.winner,
    players: { white: player(game.white), black: player(game.black) },
    clock: { initial: CLOCK.limit, increment: CLOCK.increment, totalTime: CLOCK.limit + 40 * CLOCK.increment },
  });
  return tournament.games.map(described).reverse();
}

/** @type {(all: Tournament[], kind: Tournament["kind"], id: string) => Tournament[] | undefined} */
function withId(all, kind, id) {
  const found = all.find((tournament) => tournament.kind === kind && tournament.id === id);
  return found && [found];
}

/** @type {(all: Tournament[], kind: Tournament["kind"], team: string) => Tournament[] | undefined} */
function ofTeam(all, kind, team) {
  const own = all.filter((tournament) => tournament.team === team);
  own.sort((one, other) => Date.parse(other.startsAt) - Date.parse(one.startsAt));
  return own.length > 0 ? own.filter((tournament) => tournament.kind === kind) : undefined;
}

export const calls = [
  call("/api/tournament/{id}", "application/json", {}, (all, id) => withId(all, "arena", id)?.map(arena)),
  call("/api/swiss/{id}", "application/json", {}, (all, id) => withId(all, "swiss", id)?.map(swiss)),
  call("/api/tournament/{id}/games", "application/x-ndjson", { moves: /^false$/ }, (all, id) => withId(all, "arena", id)?.flatMap(games)),
  call("/api/swiss/{id}/games", "application/x-ndjson", { moves: /^false$/ }, (all, id) => withId(all, "swiss", id)?.flatMap(games)),
  call("/api/team/{teamId}/arena", "application/x-ndjson", { max: /^[1-9]\d*$/ }, (all, id) => ofTeam(all, "arena", id)?.map(listedArena)),
  call("/api/team/{teamId}/swiss", "application/x-ndjson", { max: /^[1-9]\d*$/ }, (all, id) => ofTeam(all, "swiss", id)?.map(swiss)),
];
