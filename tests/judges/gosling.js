// Asks Gosling about specs. Reads a JSON list of them, and prints for each what its schema objects to.

import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";

// The package's front door needs a browser. Its compiler, which holds the schema, does not.
const folder = new URL(".", import.meta.resolve("gosling.js/compiler"));
const compiler = await import(
  new URL(
    readdirSync(folder).find((name) => /^compile-.*\.js$/.test(name)),
    folder,
  )
);
const schema = Object.values(compiler).find((value) => value?.definitions?.GoslingSpec);
const validate = new Ajv({ strict: false, validateSchema: false }).compile(schema);

const objections = (spec) =>
  validate(spec) ? [] : validate.errors.map((error) => `${error.instancePath} ${error.message}`);
process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(objections)));
