// A club with long names, a crest, a colour and a Swiss under way, published to the second host.
import { download, save, startSwiss, visit } from "./office.js";
import { field, keep, open, typed } from "./support.js";

export const CLUB = "Club de Ajedrez del Centro de Mayores de Puerto Real";
export const MEETS = "Thursdays at 7, in the library on Calle Real";

const FIRST_NAMES = ["María de los Ángeles", "José Antonio", "Inés", "Nguyễn Thị", "Bartolomé"];
const SURNAMES = ["Fernández de Córdoba", "Peña", "Rodríguez Santiago", "Hương"];
const NAMES = FIRST_NAMES.flatMap((first) => SURNAMES.map((surname) => `${first} ${surname}`));

export const CREST = {
  name: "crest.svg",
  mimeType: "image/svg+xml",
  buffer: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="600" height="700"><script>/* zq7script */</script><path d="M40 40h520v340q0 200-260 290Q40 580 40 380z" fill="#7a1f2b"/><circle cx="300" cy="300" r="130" fill="#fc0"/></svg>'),
};

/** Sixteen Thursdays up to 17 December, of which every fourth is blitz. */
function games() {
  const rows = [];
  for (let week = 0; week < 16; week++) {
    const day = new Date(Date.UTC(2026, 8, 3 + 7 * week)).toISOString().slice(0, 10);
    for (let board = 0; board < 10; board++) {
      const [white, black] = [(board + 3 * week) % 20, (19 - board + 3 * week) % 20];
      const result = (white + black + week + board) % 7 === 0 ? "1/2-1/2" : white < black === ((board + week) % 4 > 0) ? "1-0" : "0-1";
      rows.push([day, NAMES[white], NAMES[black], result, week % 4 === 2 ? "5+3" : "15+10"]);
    }
  }
  return `date,white,black,result,clock\n${rows.join("\n")}\n`;
}

export async function publishedClub(page, host, accent = "#ffcc00") {
  await open(page, typed(`${CLUB}.csv`, games()));
  await keep(page);
  await startSwiss(page);
  await visit(page, "Crest, colour");
  await field(page, "Where and when the club meets").fill(MEETS);
  await field(page, "Choose a picture for the crest").setInputFiles(CREST);
  await page.getByRole("img", { name: "The club's crest" }).waitFor();
  await field(page, "The club's colour").fill(accent);
  await save(page);
  await visit(page, "Publish");
  await field(page, "The site's address").fill(host.url("club"));
  return host.upload("club", await download(page, "Download my site"));
}
