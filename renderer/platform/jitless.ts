import { z } from 'zod';

// Zod would try `new Function`, which the content security policy forbids. Import this first.
z.config({ jitless: true });
