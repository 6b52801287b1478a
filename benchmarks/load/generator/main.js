// The load generator: `node main.js SCENARIO PLAN`. benchmarks/load/generating.py runs it.

import { ask } from "./conductor.js";

const [scenario, plan] = [process.argv[2], JSON.parse(process.argv[3])];
const { run } = await import(`./${scenario}.js`);
await ask("result", await run(plan));
