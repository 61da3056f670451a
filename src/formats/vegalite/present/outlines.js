// Writes Natural Earth's countries to the file that is named, as polygons that each have their bounds.

import { readFileSync, writeFileSync } from "node:fs";
import { feature } from "topojson-client";

const world = JSON.parse(readFileSync("node_modules/world-atlas/countries-110m.json", "utf8"));

// The source is itself no finer than this.
const rounded = (point) => point.map((degrees) => Math.round(degrees * 100) / 100);

const polygons = feature(world, world.objects.countries).features.flatMap(({ geometry, properties }) =>
  (geometry.type === "Polygon" ? [geometry.coordinates] : geometry.coordinates).map((polygon) => {
    const rings = polygon.map((ring) => ring.map(rounded));
    const [xs, ys] = [0, 1].map((axis) => rings[0].map((point) => point[axis]));
    const bounds = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
    return { country: properties.name, bounds, rings };
  }),
);
writeFileSync(process.argv[2], JSON.stringify(polygons));
