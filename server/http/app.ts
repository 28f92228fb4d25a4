import type { Express, RequestHandler, Router } from 'express';
import express from 'express';
import helmet from 'helmet';
import type { Logger } from 'pino';
import { answerErrors } from './errors';
import type { Pages } from './pages';

const EXPLORER_PATH = /^\/explore([/?]|$)/;

/** Classrooms use plain http, where several of helmet's defaults give a blank page or warnings. */
function securityHeaders({ inlineScripts = [] }: Pages): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", ...inlineScripts],
        // Older Safari does not count a page's own WebSocket as 'self'.
        connectSrc: ["'self'", 'ws:', 'wss:'],
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        workerSrc: ["'self'", 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        // A course page may embed the explorer, which knows no room and no token.
        frameAncestors: [({ url = '' }) => (EXPLORER_PATH.test(url) ? '*' : "'self'")],
      },
    },
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    strictTransportSecurity: false,
    // Obsolete, or covered by the policy above, and every phone would download them many times.
    xDnsPrefetchControl: false,
    xDownloadOptions: false,
    xFrameOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
  });
}

const noSuchRoute: RequestHandler = (_request, response) => {
  response.status(404).json({ error: 'invalid-command', detail: 'There is no such route.' });
};

/** Requests are logged by their route's pattern: a real path may hold a run's id, a secret. */
function logRequests(log: Logger): RequestHandler {
  return (request, response, next) => {
    response.on('finish', () => {
      const route = (request.route as { path: string } | undefined)?.path;
      log.debug({ method: request.method, route, status: response.statusCode }, 'request');
    });
    next();
  };
}

export function createApp(api: Router, pages: Pages, log: Logger): Express {
  const app = express().disable('etag');
  if (log.isLevelEnabled('debug')) app.use(logRequests(log));
  app.use(securityHeaders(pages));
  app.get('/healthz', (_request, response) => {
    response.set('Cache-Control', 'no-store').json({ status: 'ok' });
  });
  app.use('/api', api, noSuchRoute);
  app.use(pages.serve, noSuchRoute);
  app.use(answerErrors(log));
  return app;
}
