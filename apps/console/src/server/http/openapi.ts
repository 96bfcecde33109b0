// Publishes the API's description, made from the routes' own schemas.
import type { NestExpressApplication } from '@nestjs/platform-express';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { IDEMPOTENCY_HEADER } from '@podbay/formats';
import { readVersion } from '../../shipped';
import { STATION_SECURITY } from '../access/access.guard';
import { SESSION_COOKIE } from '../access/credentials';
import { MAX_KEY_LENGTH } from './idempotency.interceptor';

const KEY_PARAMETER = {
  name: IDEMPOTENCY_HEADER,
  in: 'header',
  description:
    'Any text that is unique to this request. Sent again with the same key, the request acts once ' +
    'and gets its first answer. The same key on another request is refused with 422.',
  schema: { type: 'string', minLength: 1, maxLength: MAX_KEY_LENGTH },
} as const;

export function serveOpenApi(app: NestExpressApplication): void {
  const heading = new DocumentBuilder()
    .setTitle('Podbay console')
    .setDescription('A list is `{items, total}`, and is paged. An error is `{message}`.')
    .setVersion(readVersion())
    .addBearerAuth({ type: 'http', bearerFormat: 'from `podbay token NAME`' }, 'token')
    .addBearerAuth({ type: 'http', bearerFormat: "a paired station's secret" }, STATION_SECURITY)
    .addCookieAuth(SESSION_COOKIE, { type: 'apiKey' }, 'session')
    .addSecurityRequirements('token')
    .addSecurityRequirements('session')
    .build();
  const describe = (): OpenAPIObject => withKeys(SwaggerModule.createDocument(app, heading));
  SwaggerModule.setup('api/openapi', app, describe, {
    ui: false,
    raw: ['json'],
    jsonDocumentUrl: 'api/openapi.json',
  });
}

/** Every change by staff takes an idempotency key. */
function withKeys(document: OpenAPIObject): OpenAPIObject {
  for (const { post, put, patch, delete: remove } of Object.values(document.paths)) {
    for (const operation of [post, put, patch, remove]) {
      if (!operation || operation.security) continue;
      operation.parameters = [...(operation.parameters ?? []), KEY_PARAMETER];
    }
  }
  return document;
}
