<main><h1>Ringleader</h1></main>
