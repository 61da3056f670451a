// Asks a recommender for charts: `node peers.js compassql|ava FOLDER`, where FOLDER holds its node_modules.
// Reads a JSON list of tables. Prints for each the proposals, best first, as Vega-Lite marks and encodings.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";

const [name, folder] = process.argv.slice(2);
const require = createRequire(resolve(folder, "package.json"));

// CompassQL has no default query. This is the one that it ships for Voyager's exact matches: the most
// effective chart for each way of binning and aggregating the columns.
function compassql(cql, rows) {
  const schema = cql.schema.build(rows);
  const wildcards = { quantitative: { bin: "?", aggregate: "?" }, temporal: { timeUnit: "?" } };
  const encodings = Object.keys(rows[0]).map((field) => {
    const type = schema.vlType(field);
    return { channel: "?", field, type, ...wildcards[type] };
  });
  const query = {
    spec: { mark: "?", encodings },
    groupBy: ["field", "aggregate", "bin", "timeUnit", "stack"],
    chooseBy: "effectiveness",
    config: { autoAddCount: true },
  };
  return cql.recommend(query, schema).result.items.map((group) => group.items[0].toSpec());
}

// AVA writes specs for G2, where a pie is an interval on an angle and a histogram is made of rects.
const G2_MARKS = { interval: "bar", rect: "bar", cell: "rect" };

function ava({ Advisor }, rows) {
  return new Advisor().advise({ data: rows }).map(({ spec: { type, encode, coordinate } }) => {
    const [x, y] = [{ field: encode.x }, { field: encode.y }];
    return coordinate?.type === "theta"
      ? { mark: "arc", encoding: { theta: y } }
      : { mark: G2_MARKS[type] ?? type, encoding: { x, y } };
  });
}

const [propose, module] = { compassql: [compassql, "compassql"], ava: [ava, "@antv/ava"] }[name];
const library = require(module);
// CompassQL warns about thousands of candidates as it enumerates them.
console.warn = () => {};

function proposals(rows) {
  try {
    return propose(library, rows);
  } catch (error) {
    console.error(`${name} failed on a table: ${error.message}`);
    return [];
  }
}

process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(proposals)));
