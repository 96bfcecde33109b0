#!/usr/bin/env node
import '../dist/node/console/cli.js';
