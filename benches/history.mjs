// A seeded history: players of fixed strength, paired at random, over 120 months.

/**
 * @param {number} games
 * @param {number} players
 * @returns {string} a CSV file
 */
export function history(games, players) {
  let state = 1886;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const strengths = Array.from({ length: players }, () => 500 * (random() + random() + random()));
  const rows = ["date,white,black,result,clock"];
  for (let game = 0; game < games; game++) {
    const time = (120 * game) / games;
    const date = new Date(Date.UTC(2016, Math.floor(time), 1 + Math.floor((time % 1) * 28))).toISOString().slice(0, 10);
    const white = Math.floor(random() * players);
    const black = (white + 1 + Math.floor(random() * (players - 1))) % players;
    const luck = 1 / (1 + 10 ** ((strengths[black] - strengths[white]) / 400)) - random();
    rows.push(`${date},Player ${white},Player ${black},${Math.abs(luck) < 0.1 ? "1/2-1/2" : luck > 0 ? "1-0" : "0-1"},90+30`);
  }
  return `${rows.join("\n")}\n`;
}
