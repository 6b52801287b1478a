// Talking to the Python that started this process: JSON lines out, and answers in.

import { createInterface } from "node:readline";

/** @type {((answer: any) => void)[]} */
const waiting = [];

createInterface({ input: process.stdin })
  .on("line", (line) => waiting.shift()?.(JSON.parse(line)))
  .on("close", () => process.exit());

/** @param {string} type @param {object} [fields] @returns {Promise<any>} */
export function ask(type, fields) {
  console.log(JSON.stringify({ type, ...fields }));
  return new Promise((resolve) => waiting.push(resolve));
}
