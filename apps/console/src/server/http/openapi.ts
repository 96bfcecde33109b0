// Publishes the API's description, made from the routes' own schemas.
import type { NestExpressApplication } from '@nestjs/platform-express';
import { DocumentBuilder, SwaggerModule } from '@nestjs/swagger';
import { readVersion } from '../../shipped';
import { SESSION_COOKIE } from '../access/callers.service';

export function serveOpenApi(app: NestExpressApplication): void {
  const heading = new DocumentBuilder()
    .setTitle('Podbay console')
    .setDescription('A list is `{items, total}`, and is paged. An error is `{message}`.')
    .setVersion(readVersion())
    .addBearerAuth({ type: 'http', bearerFormat: 'from `podbay token NAME`' }, 'token')
    .addCookieAuth(SESSION_COOKIE, { type: 'apiKey' }, 'session')
    .addSecurityRequirements('token')
    .addSecurityRequirements('session')
    .build();
  SwaggerModule.setup('api/openapi', app, () => SwaggerModule.createDocument(app, heading), {
    ui: false,
    raw: ['json'],
    jsonDocumentUrl: 'api/openapi.json',
  });
}
