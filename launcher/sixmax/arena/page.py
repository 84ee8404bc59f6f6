from sixmax_server.arena.standings import Standings


def page_of(standings: Standings) -> str:
    raise NotImplementedError
