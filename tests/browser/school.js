// A roster of 40 children from four schools, in three sections.
import { typed } from "./support.js";

const FIRST_NAMES = ["Lucía", "Mateo", "Valentina", "Sebastián", "Camila", "Nguyễn Minh", "Isabella", "José Antonio"];
const SURNAMES = ["Rivera", "Peña", "Fernández de Córdoba", "Quiñones", "Vega"];

export const SCHOOLS = ["Colegio San José", "Escuela del Río", "La Salle", "Los Álamos"];
export const SECTIONS = ["Sub-8", "Sub-10", "Sub-12"];

export const CHILDREN = SURNAMES.flatMap((surname) => FIRST_NAMES.map((first) => `${first} ${surname}`)).map((name, at) => ({
  name,
  school: SCHOOLS[at % 4],
  section: SECTIONS[at % 3],
  born: 2018 - 2 * (at % 3),
}));

export const ROSTER = typed("alumnos.csv", ["Nombre;Colegio;Sección;Año de nacimiento", ...CHILDREN.map((child) => Object.values(child).join(";"))].join("\n"));
