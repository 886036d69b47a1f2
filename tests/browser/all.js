// Every journey, in one process, so that Chromium and its driver start once.

import {readdirSync} from 'node:fs';

const files = readdirSync(new URL('.', import.meta.url));
const names = files.filter((name) => name.endsWith('.test.js'));
await Promise.all(names.map((name) => import(`./${name}`)));
