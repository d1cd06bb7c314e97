/** Serves the page until it is interrupted: `serve.ts [PORT]`. */

import { serve } from "./site";

const { url } = await serve(process.argv[2] ? Number(process.argv[2]) : undefined);
console.log(`mazeink is at ${url}`);
